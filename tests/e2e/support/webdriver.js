// Firefox and WebKitGTK, over plain WebDriver.

import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

import { freePort } from "./display.js";
import { RemoteApp } from "./remote.js";
import { expect } from "./test.js";

const FIREFOX_NAMES = ["firefox-esr", "firefox"];

async function start(display, driver, capabilities) {
  const port = await freePort();
  display.start(driver, `--port=${port}`);
  const call = async (path, body) => {
    const request = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => call("status")).toPass({ timeout: 30_000 });
  const { sessionId } = await call("session", { capabilities: { alwaysMatch: capabilities } });
  const send = (path, body = {}) => call(`session/${sessionId}/${path}`, body);
  const run = (source) => send("execute/sync", { script: `return ${source}`, args: [] });
  const element = async (source) => `element/${Object.values(await run(source))[0]}`;
  const app = new RemoteApp({ run, click: async (source) => send(`${await element(source)}/click`) });
  return Object.assign(app, {
    open: (url) => send("url", { url }),
    // WebDriver's own refresh is a forced one in Firefox, which goes past the service worker.
    async reload() {
      await run("(window.isOld = true) && setTimeout(() => location.reload())");
      await expect(async () => expect(await run("!window.isOld && document.readyState")).toBe("complete")).toPass({ timeout: 30_000 });
    },
    chooseFile: async (path) => send(`${await element("document.querySelector('[type=file]')")}/value`, { text: path }),
  });
}

/** `download(press)` gives the text of the file that `press` downloads. */
export async function startFirefox(display) {
  const folder = join(display.home, "Downloads");
  mkdirSync(folder);
  const onPath = FIREFOX_NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((place) => join(place, name)));
  const prefs = { "browser.download.folderList": 2, "browser.download.dir": folder, "browser.download.alwaysOpenPanel": false };
  const app = await start(display, "geckodriver", { "moz:firefoxOptions": { binary: process.env.FIREFOX ?? onPath.find(existsSync), prefs } });
  app.download = async (press) => {
    await press();
    const read = () => readdirSync(folder).filter((name) => name.endsWith(".json")).map((name) => readFileSync(join(folder, name), "utf8")).join("");
    await expect.poll(read).not.toBe("");
    return read();
  };
  return app;
}

/** The nearest thing to Safari that Linux has. */
export async function startWebKit(display) {
  const app = await start(display, "WebKitWebDriver", {});
  // Its browser would ask where to save the file, so that is read on its way out of the page.
  app.download = async (press) => {
    await app.evaluate(() => {
      URL.createObjectURL = (file) => void file.text().then((text) => (window.downloaded = text));
      HTMLAnchorElement.prototype.click = () => {};
    });
    await press();
    const read = () => app.evaluate(() => window.downloaded ?? "");
    await expect.poll(read).not.toBe("");
    return read();
  };
  return app;
}
