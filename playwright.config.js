import { tmpdir } from "node:os";
import { join } from "node:path";

import { defineConfig } from "@playwright/test";

import { PHONE, launchOptions } from "./tests/e2e/support/chromium.js";

export default defineConfig({
  testDir: "tests/e2e",
  outputDir: join(process.env.CARGO_TARGET_DIR ?? tmpdir(), "browser-results"),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { ...PHONE, launchOptions, locale: "en-GB", serviceWorkers: "block", actionTimeout: 20_000 },
});
