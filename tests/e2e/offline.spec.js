import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { join, resolve } from "node:path";

import { App } from "./support/app.js";
import { PHONE, launchOptions } from "./support/chromium.js";
import { round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const release = (page) => page.locator("meta[name=release]").getAttribute("content");

/** The same app with one style changed, assembled as a release of its own. */
function buildNextRelease(folder) {
  const target = resolve(process.env.CARGO_TARGET_DIR ?? "target");
  for (const source of ["assets", "index.html"]) cpSync(source, join(folder, source), { recursive: true });
  const built = join(target, "wasm32-unknown-unknown/wasm-release");
  appendFileSync(join(folder, "assets/styles/pages.css"), "body { order: 2; }");
  execFileSync(join(target, "debug/examples/site"), ["assemble", built, "site"], { cwd: folder });
  return join(folder, "site");
}

for (const basePath of ["/", "/games/four/"]) {
  test.describe(`at ${basePath}`, () => {
    test.use({ basePath });

    test("Chromium finds the app installable", async ({ playwright, host }, { outputDir }) => {
      // An ordinary test context is incognito, where nothing is installable.
      const context = await playwright.chromium.launchPersistentContext(outputDir, { ...launchOptions, ...PHONE });
      const page = await context.newPage();
      await new App(page, host.url).open();
      await cached(page);
      const session = await context.newCDPSession(page);
      expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
      expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
      await context.close();
    });

    test("after one visit, every screen and the strongest level work with the server gone", async ({ app, page, host }) => {
      await app.open(settings());
      await cached(page);
      host.stop();
      await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
      for (const screen of ["Puzzles", "Learn", "Games", "Settings"]) {
        await app.link(screen).tap();
        await page.reload();
        await expect(page.getByRole("heading", { level: 1 })).toHaveText(screen);
      }
      await app.link("Play").tap();
      await app.newGame("White", "Perfect");
      await app.playOut();
      await expect(app.status).toContainText("Owl wins");
      await expect(app.notice).toHaveCount(0);
    });
  });
}

test("a new release is picked up whole, never half, and the round goes on", async ({ app, page, host }, { outputDir }) => {
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state)) {
        await new Promise((changed) => (installing.onstatechange = changed));
      }
      return installing.state;
    });
  await app.open({ ...round({ moves: "44", level: "medium" }), ...settings() });
  await cached(page);
  const first = await release(page);

  host.folder = buildNextRelease(outputDir);
  host.refuses = (path) => path.endsWith(".wasm");
  expect(await update()).toBe("redundant");
  const other = new App(await page.context().newPage(), host.url);
  await other.open();
  expect(await release(other.page)).toBe(first);
  await other.page.close();

  host.refuses = () => false;
  await page.evaluate(() => navigator.serviceWorker.addEventListener("controllerchange", () => (window.switched = true)));
  const hasSwitched = async () => (await (await navigator.serviceWorker.ready).update()) && window.switched;
  await expect.poll(() => page.evaluate(hasSwitched)).toBe(true);
  host.stop();
  // The page that is still open starts its worker from the release that it came with.
  await app.tap("3");
  await expect(app.discs).toHaveCount(4);
  await expect(app.notice).toHaveCount(0);

  await page.reload();
  await expect(page.locator("body")).toHaveCSS("order", "2");
  await expect(app.discs).toHaveCount(4);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(await release(page))]);
});

test("when the browser's cache cannot be read, the app comes from the server", async ({ app, page, context }) => {
  await app.open(round({ moves: "44" }));
  await cached(page);
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    self.refusals = 0;
    caches.match = () => (self.refusals++, Promise.reject(new DOMException("damaged", "UnknownError")));
  });
  await page.reload();
  await expect(app.discs).toHaveCount(2);
  expect(await worker.evaluate(() => self.refusals)).toBeGreaterThan(1);
});

test("Settings offers the browser's install prompt", async ({ app, page }) => {
  await app.open({}, "#/settings");
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await app.button("Install").tap();
  await page.waitForFunction(() => window.prompted);
  await expect(app.button("Install")).toHaveCount(0);
});

test("on iOS, Settings explains how to install", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.standalone = false));
  await app.open({}, "#/settings");
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
});

test("the first move asks for persistent storage", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await app.open();
  await app.tap("4");
  await page.waitForFunction(() => window.asked);
});

test("the policy allows scripts only from the site and its wasm", async ({ app, page }) => {
  await app.open();
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy.split("; ")).toEqual(expect.arrayContaining(["default-src 'self'", "script-src 'self' 'wasm-unsafe-eval'"]));
});
