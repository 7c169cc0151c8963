// Every test gets its own host, and fails on a console error or a request to another origin.

import { test as base, expect } from "@playwright/test";

import { App } from "./app.js";
import { startHost } from "./host.js";

export const test = base.extend({
  basePath: ["/", { option: true }],
  expectedErrors: [/$^/, { option: true }],

  host: async ({ basePath }, use) => {
    const host = await startHost({ base: basePath });
    await use(host);
    host.stop();
  },

  app: async ({ page, context, host, expectedErrors }, use) => {
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(`${message.text()} ${message.location().url}`));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(host.url).origin) faults.push(request.url());
    });
    await use(new App(page, host.url));
    // The browser asks for a favicon on the blank page from which records are planted.
    expect(faults.filter((fault) => !expectedErrors.test(fault) && !fault.endsWith("/favicon.ico"))).toEqual([]);
  },
});

export { expect };
