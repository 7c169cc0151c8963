// A first visit: a tap before the app is up, and play before the later code has come.

import { startHost } from "./support/host.js";
import { round, settings } from "./support/records.js";
import { stall } from "./support/stall.js";
import { expect, test } from "./support/test.js";

const LATER_CODE = /(split|chunk)_\w+\.wasm$/;

/** Opens the page with the app's code held back, and returns what lets it through. */
async function openFrame({ page, url }, route = "") {
  const code = await stall(page, "**/app_bg.wasm");
  await page.goto("about:blank");
  await page.goto(url + route, { waitUntil: "commit" });
  await expect(page.locator(".empty-board")).toBeVisible();
  return code.release;
}

/** A point in the middle of a column of the empty frame. */
async function overColumn(page, number) {
  const { x, y, width, height } = await page.locator(".empty-board").boundingBox();
  return { x: x + (width * (100 * number - 40)) / 720, y: y + height / 2 };
}

async function tapFrame(page, number) {
  const { x, y } = await overColumn(page, number);
  await page.touchscreen.tap(x, y);
}

for (const number of [1, 4, 7]) {
  test(`a tap on column ${number} of the frame is shown at once, and played where it lies`, async ({ app, page }) => {
    const start = await openFrame(app);
    await expect(page.locator(".startup .held")).toBeVisible();
    await tapFrame(page, number);
    await tapFrame(page, 2);
    const early = page.locator(".falls .early-disc");
    await early.evaluate((disc) => Promise.all(disc.parentElement.getAnimations().map(({ finished }) => finished)));
    const shown = await app.centreOf(early);
    start();
    await expect(app.discs.first()).toBeVisible();
    const played = await app.centreOf(app.board.locator(".disc.black"));
    for (const axis of "xy") expect(played[axis]).toBeCloseTo(shown[axis], 0);
    await expect(app.discs).toHaveCount(2);
    expect(await app.moves()).toMatch(new RegExp(`^${number}\\d$`));
  });
}

test("a digit is kept as a tap is", async ({ app, page }) => {
  const start = await openFrame(app);
  await page.keyboard.press("3");
  start();
  await expect(app.column(3)).toHaveAccessibleName(/: black/);
});

test("a finger that is down as the app comes up still drops its disc", async ({ app, page }) => {
  const [start, { press, lift }] = [await openFrame(app), await app.touchscreen()];
  await press(await overColumn(page, 5));
  start();
  await expect(page.locator("#main .app")).toBeAttached();
  await lift();
  await expect(app.column(5)).toHaveAccessibleName(/: black/);
});

for (const moves of ["44", "-"]) {
  test(`a tap on the frame does nothing to a stored round of ${moves}`, async ({ app, page }) => {
    await app.open(round({ moves }));
    const start = await openFrame(app);
    await tapFrame(page, 1);
    start();
    await expect(page.locator(".startup")).toHaveCount(0);
    await app.tap("7");
    expect(await app.moves()).toBe(`${moves}7`.replace("-", ""));
  });
}

test("the frame takes no tap where another screen is coming", async ({ app, page }) => {
  const start = await openFrame(app, "#/settings");
  await expect(page.locator(".startup .held")).toBeHidden();
  await tapFrame(page, 4);
  await expect(page.locator(".falls")).toHaveCount(0);
  start();
  await app.link("Play").tap();
  await expect(app.status).toContainText("Your turn");
  await expect(app.discs).toHaveCount(0);
});

test.describe("on a host that compresses", () => {
  test.use({
    host: async ({ basePath }, use) => {
      const host = await startHost({ base: basePath, gzip: true });
      await use(host);
      host.stop();
    },
  });
  const kilobytes = ({ served }) => served.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;

  test("the computer's first reply takes 400 KB, and only then is the rest fetched", async ({ app, page, host }) => {
    await page.addInitScript(() => {
      const [fetchFile, Thread] = [window.fetch, window.Worker];
      // The task that plays the reply also draws it, and sends for the rest.
      const note = (address) => setTimeout(() => document.querySelectorAll("#main .disc").length < 2 && window.early.push(String(address)));
      window.early = [];
      window.fetch = (address, options) => (note(address), fetchFile(address, options));
      window.Worker = function (address, options) {
        note(address);
        return new Thread(address, options);
      };
    });
    const rest = await stall(page, LATER_CODE);
    const start = await openFrame(app);
    await tapFrame(page, 4);
    start();
    await expect(app.discs).toHaveCount(2);
    expect(kilobytes(host)).toBeLessThanOrEqual(400);
    expect(await page.evaluate(() => window.early)).toEqual([expect.stringMatching(/app_bg\.wasm$/)]);
    rest.release();
    await expect.poll(() => host.served.some(({ path }) => path.endsWith("split_screens.wasm"))).toBe(true);
  });

  test("a game by link opens on 100 KB more", async ({ app, page, host }) => {
    // With time standing still, nothing is fetched unasked.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.goto(`${app.url}#/play/1i6gaj6-4-ofm`);
    await expect(app.column(4)).toHaveAccessibleName("Column 4: black");
    expect(kilobytes({ served: host.served.filter(({ path }) => LATER_CODE.test(path)) })).toBeLessThanOrEqual(100);
  });
});

test("a hint and a sheet that are asked for early say so, and come with their code", async ({ app, page }) => {
  const code = await stall(page, LATER_CODE);
  await app.open(round({ moves: "4455" }));
  await app.button("Hint").tap();
  await expect(app.status).toContainText("Looking for the best move");
  await app.button("New game").tap();
  await expect(app.dialog).toContainText("Loading…");
  code.release();
  await expect(app.dialog.getByRole("heading", { name: "New game" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.button("New game")).toBeFocused();
  await expect(app.status).toContainText("Another hint");
});

test("a hint that is still waited for goes with its board", async ({ app, page }) => {
  const code = await stall(page, LATER_CODE);
  await app.open(round({ moves: "4455" }));
  await app.button("Hint").tap();
  await app.tap("1");
  code.release();
  await app.button("New game").tap();
  await expect(app.dialog.getByRole("heading", { name: "New game" })).toBeVisible();
  expect((await app.round()).hint).toBeFalsy();
});

test("a whole round is played with none of the later code, and its verdict comes with it", async ({ app, page }) => {
  const code = await stall(page, LATER_CODE);
  await app.open({ ...round({ level: "medium" }), ...settings({ speed: "fast" }) });
  await app.playOut();
  await expect(app.button("Rematch")).toBeVisible();
  code.release();
  await expect(page.locator(".verdict").first()).not.toBeEmpty();
});
