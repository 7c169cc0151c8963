// Chromium in a real window, with Orca listening. Keys go through the display, so Orca gets them first.

import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { App } from "../../e2e/support/app.js";
import { DESKTOP, WHOLE_BROWSER, launchOptions } from "../../e2e/support/chromium.js";
import { test as base, expect } from "../../e2e/support/display.js";

const BUS_RULES = "/usr/share/defaults/at-spi2/accessibility.conf";
/** Nothing tells that Orca has no more to say, but a silence this long. */
const SILENCE_MS = 1500;

class Reader {
  #heard = 0;

  constructor(display) {
    this.display = display;
  }

  transcript() {
    const file = join(this.display.home, "speech");
    return existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  }

  /** All that is said from the last call on, up to the first silence after `awaited`. */
  async hear(awaited = /./) {
    const news = () => this.transcript().slice(this.#heard);
    await expect.poll(() => news().join(" ")).toMatch(awaited);
    let said;
    do {
      said = news();
      await new Promise((waited) => setTimeout(waited, SILENCE_MS));
    } while (news().length > said.length);
    this.#heard += said.length;
    return said.join(" ");
  }

  press(key, awaited) {
    this.display.xdotool("key", key);
    return this.hear(awaited);
  }

  /** Presses a key until Orca names the control, and returns what it said of it. */
  async reach(control, key = "Tab") {
    for (let presses = 0; presses < 25; presses++) {
      const said = await this.press(key);
      if (control.test(said)) return said;
    }
    throw new Error(`Orca never said ${control}`);
  }
}

export const test = base.extend({
  reader: async ({ display }, use, testInfo) => {
    Object.assign(display.env, { AT_SPI_BUS_ADDRESS: `unix:abstract=four-in-a-row-${process.pid}`, GSETTINGS_BACKEND: "memory" });
    delete display.env.NO_AT_BRIDGE;
    display.start("dbus-daemon", "--nofork", `--config-file=${BUS_RULES}`, `--address=${display.env.AT_SPI_BUS_ADDRESS}`);
    await expect.poll(() => readFileSync("/proc/net/unix", "utf8")).toContain(`@four-in-a-row-${process.pid}`);
    const settings = join(display.home, "orca");
    cpSync(new URL(".", import.meta.url), settings, { recursive: true });
    display.start("orca", "--user-prefs", settings);
    const reader = new Reader(display);
    await reader.hear(/Screen reader on/);
    await use(reader);
    await testInfo.attach("transcript", { path: join(display.home, "speech") });
  },

  app: async ({ playwright, display, host, reader }, use) => {
    const args = [...launchOptions.args, "--force-renderer-accessibility"];
    const browser = await playwright.chromium.launch({ executablePath: WHOLE_BROWSER, args, headless: false, env: { ...display.env, ACCESSIBILITY_ENABLED: "1" } });
    const page = await browser.newPage({ ...DESKTOP, viewport: null });
    display.xdotool("search", "--sync", "--onlyvisible", "--name", "Chrom", "windowfocus");
    await reader.hear();
    await use(new App(page, host.url));
    await browser.close();
  },
});

export { expect };
