// What the browser benchmarks share: a phone-sized Chromium on the built site, and a verdict.

import { chromium } from "@playwright/test";

import { App } from "../../tests/e2e/support/app.js";
import { PHONE, launchOptions } from "../../tests/e2e/support/chromium.js";
import { startHost } from "../../tests/e2e/support/host.js";

/** Runs `measure` in a browser of its own, so that nothing is cached or warm. */
export async function withApp(measure, { folder, ...options } = {}) {
  const [host, browser] = await Promise.all([startHost({ folder, gzip: true }), chromium.launch(launchOptions)]);
  try {
    const page = await browser.newPage({ ...PHONE, locale: "en-GB", serviceWorkers: "block", ...options });
    return await measure({ app: new App(page, host.url), page, host });
  } finally {
    await browser.close();
    host.stop();
  }
}

export function percentile(values, percent) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((percent / 100) * sorted.length) - 1)];
}

export function report(name, value, budget, unit = "") {
  const isMet = value <= budget;
  console.log(`${isMet ? "ok  " : "OVER"} ${name}: ${Number(value.toFixed(unit === "×" ? 2 : 1))}${unit} (at most ${Number(budget.toFixed(1))}${unit})`);
  if (!isMet) process.exitCode = 1;
}
