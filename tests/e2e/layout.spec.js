import { SIZES } from "./support/chromium.js";
import { askForMove } from "./support/hint.js";
import { WON, library, play, round } from "./support/records.js";
import { expect, test } from "./support/test.js";

const NARROWEST_BOARD = { 320: 312, 390: 370, 844: 390, 700: 520, 1280: 740, 568: 240 };

function controlBoxes(page) {
  return page
    .locator("button, a, input")
    .filter({ visible: true })
    .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect().toJSON()));
}

for (const size of [...SIZES, { width: 568, height: 320 }]) {
  test.describe(`${size.width}×${size.height}`, () => {
    test.use({ viewport: size });

    test("the board is large and whole, and nothing scrolls or is cut short", async ({ app, page }) => {
      for (const level of [null, "medium"]) {
        await app.open(round({ moves: "44", level }));
        expect((await app.board.boundingBox()).width).toBeGreaterThanOrEqual(NARROWEST_BOARD[size.width]);
        await expect(app.board).toBeInViewport({ ratio: 0.999 });
        const overflows = (elements) => elements.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent);
        expect(await page.locator("main, .who > :not(.unseen), .button").evaluateAll(overflows)).toEqual([]);
        expect(await page.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
        // Seven columns of 44 px do not fit beside the cards on the very smallest screen.
        const smallest = size.width === 568 ? 33 : 44;
        for (const { width, height } of await controlBoxes(page)) expect(Math.min(width, height)).toBeGreaterThanOrEqual(smallest);
      }
    });

    test("a notice leaves the actions in view", async ({ app }) => {
      await app.open({ play: "{" });
      await expect(app.notice).toBeVisible();
      await expect(app.button("New game")).toBeInViewport({ ratio: 0.99 });
    });

    test("a hint and a level offer move nothing", async ({ app, page }) => {
      const places = async () => [await app.board.boundingBox(), await app.button("New game").boundingBox()];
      await app.open(round({ moves: "44553" }));
      const before = await places();
      await askForMove(app);
      expect(await places()).toEqual(before);
      await app.open({ ...library([{ moves: WON }, { moves: WON }]), ...round({ moves: WON, level: "medium" }) });
      await expect(page.locator(".offer .button")).toBeInViewport({ ratio: 0.99 });
      expect(await places()).toEqual(before);
    });

    test("no control moves as the status changes, and the result never covers the board", async ({ app, page }) => {
      await app.open(round({ moves: "44444412121" }));
      const before = await controlBoxes(page);
      for (const number of "421") {
        await app.tap(number);
        expect(await controlBoxes(page)).toEqual(before);
      }
      const [board, result] = [await app.board.boundingBox(), await app.status.boundingBox()];
      expect(result.y + result.height <= board.y || result.x >= board.x + board.width).toBe(true);
    });
  });
}

test("on an upright tablet a result keeps its card and its size, and the board stays put", async ({ app, page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  const place = async () => Object.values(await app.board.boundingBox());
  for (const records of [round({ moves: "121212" }), play({ moves: "121212", opponent: { matched: 2 } })]) {
    await app.open(records);
    const before = await place();
    await app.tap("1");
    await page.locator(".result").waitFor();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(page.locator(".result")).toHaveCSS("border-top-width", "2px");
    await expect(page.locator(".result")).toHaveCSS("font-size", "16px");
    expect(await place()).toEqual(before.map((length) => expect.closeTo(length, 0)));
  }
});
