import { stacksOf } from "./support/app.js";
import { DRAWN, TWO_LINES_AT_ONCE, WON_BY_THE_LAST_DISC, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

test("a first launch is a board ready to tap, against a low level", async ({ app, page }) => {
  await app.open();
  await expect(app.status).toContainText("Your turn");
  await expect(app.column(1)).toHaveAccessibleName("Column 1: empty");
  await expect(app.button("Undo")).toBeDisabled();
  await expect(page.locator(".player")).toHaveText(["YouBlack", /^FrogLevel 2/]);
  await app.tap("4");
  await expect(app.discs).toHaveCount(2);
  await expect(app.status).toContainText(/White dropped in column (\d), row \d.*Frog dropped in column \1/);
});

test("the smallest screen has room to tell a newcomer what to do", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open();
  await expect(app.status.getByText("Line up four. Tap a column to drop.")).toBeInViewport({ ratio: 1 });
  await expect(app.button("Play a friend instead")).toBeInViewport({ ratio: 1 });
});

for (const level of ["Easy", "Medium", "Hard"]) {
  test(`a whole game against ${level}, who opens when the player is White`, async ({ app }) => {
    await app.open(settings());
    await app.newGame("White", level);
    await expect(app.discs).toHaveCount(1);
    await app.playOut();
    expect(await app.stacks()).toEqual(stacksOf(await app.moves()));
    await app.button("Rematch").tap();
    await expect(app.discs).toHaveCount(1);
    await expect(app.status).toContainText("Your turn");
  });
}

test("two players keep names and a score, and swap colours at a rematch", async ({ app, page }) => {
  await app.open();
  await app.newGame("2 Player (local)");
  await expect(app.status).toContainText("Black to move");
  await app.button("Player 1, Black, score 0").tap();
  await page.getByRole("textbox", { name: "Player 1" }).pressSequentially("Ada 4 L");
  await page.keyboard.press("Enter");
  await app.tap("1212121");
  await expect(app.status).toContainText("Ada 4 L wins");
  await app.button("Undo").tap();
  await expect(app.button("Ada 4 L, Black, score 0")).toBeVisible();
  await app.tap("1");
  await app.button("Rematch").tap();
  await page.reload();
  await app.button("Ada 4 L, White, score 1").tap();
  await app.button("Reset score").tap();
  await expect(app.dialog).toContainText("Reset the score?");
  await app.button("Reset score").tap();
  await app.button("Done").tap();
  await expect(app.button("Ada 4 L, White, score 0")).toBeVisible();
});

test("the New game sheet remembers the last choices", async ({ app, page }) => {
  await app.open();
  await app.newGame("Random", "Easy");
  await page.reload();
  await app.button("New game").tap();
  for (const choice of ["vs Computer", "Random", "Mouse, level 3, Easy"]) await expect(app.radio(choice)).toBeChecked();
});

test("replacing a live round asks first", async ({ app }) => {
  await app.open(round({ moves: "44" }));
  await app.newGame();
  await app.button("Keep playing").tap();
  await expect(app.discs).toHaveCount(2);
  await app.newGame();
  await app.button("Start new game").tap();
  await expect(app.discs).toHaveCount(0);
});

test("resigning asks first, and Undo takes back only the resignation", async ({ app }) => {
  await app.open(round({ moves: "443" }));
  await app.button("Resign").tap();
  await app.button("Keep playing").tap();
  await expect(app.status).toContainText("White to move");
  await app.button("Resign").tap();
  await app.button("Resign", app.dialog).tap();
  await expect(app.status).toContainText("Player 1 wins");
  await app.button("Undo").tap();
  await expect(app.status).toContainText("White to move");
  await expect(app.discs).toHaveCount(3);
});

test("a full column answers in words and takes nothing", async ({ app }) => {
  await app.open(round({ moves: "444444" }));
  await expect(app.column(4)).toHaveAccessibleName("Column 4: black, white, black, white, black, white, full");
  await app.tap("4");
  await expect(app.status).toContainText("Column 4 is full");
  await app.tap("1");
  await expect(app.status).not.toContainText("full");
  expect(await app.moves()).toBe("4444441");
});

for (const [moves, result, stars] of [
  ["112244553", "made four in a row", 5],
  [TWO_LINES_AT_ONCE, "more than one line", 7],
  [DRAWN, "Draw", 0],
  [WON_BY_THE_LAST_DISC, "Player 2 wins", 4],
]) {
  test(`the ending "${result}" shows every winning disc`, async ({ app }) => {
    await app.open(round({ moves: moves.slice(0, -1) }));
    await app.tap(moves.at(-1));
    await expect(app.status).toContainText(result);
    await expect(app.board.locator(".won")).toHaveCount(stars);
  });
}

test("a reload brings back the round, its last disc and its undo", async ({ app, page }) => {
  await app.open(round());
  await app.tap("453");
  await expect(app.board.locator(".falls")).toHaveCount(3);
  await page.reload();
  await expect(app.board.locator(".column-3.row-1 .last")).toBeVisible();
  await expect(app.board.locator(".falls")).toHaveCount(0);
  await app.button("Undo").tap();
  await expect(app.board.locator(".column-5.row-1 .last")).toBeVisible();
});

test("a disc falls and settles in under 400 ms, by transform alone", async ({ app, page }) => {
  await app.open(round());
  await page.evaluate(() =>
    addEventListener("animationstart", ({ target }) => {
      if (!target.matches(".piece")) return;
      const [{ effect }] = target.getAnimations();
      window.fall = { duration: effect.getTiming().duration, keys: effect.getKeyframes().flatMap(Object.keys) };
    }),
  );
  await app.tap("4");
  const { duration, keys } = await (await page.waitForFunction(() => window.fall)).jsonValue();
  expect(duration).toBeLessThan(400);
  expect(new Set(keys)).toEqual(new Set(["offset", "computedOffset", "easing", "composite", "transform"]));
});

for (const name of ['<img src=x onerror="x()">', "🦊".repeat(10_000), "שלום עולם", "W".repeat(10_000)]) {
  test(`the name ${name.slice(0, 12)} stays text and keeps the layout`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await app.open(round({ moves: "1212121" }));
    const before = await app.board.boundingBox();
    await app.open(round({ moves: "1212121", names: [name, name] }));
    await expect(app.status).toContainText(name.slice(0, 8));
    await expect(page.locator("img")).toHaveCount(0);
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
    expect(await app.board.boundingBox()).toEqual(before);
  });
}

test("a finger's disc is in the next frame, and the app's own takes over its fall", async ({ app, page }) => {
  await app.open(round());
  await page.evaluate(() => {
    const look = () => {
      const pieces = [...document.querySelectorAll(".piece, .stand-in.falls")];
      window.seen.push(pieces.map((piece) => [piece.matches(".stand-in"), piece.getAnimations()[0]?.currentTime ?? Infinity]));
      if (pieces.some((piece) => piece.getAnimations().length > 0)) requestAnimationFrame(look);
      else window.isOver = true;
    };
    window.seen = [];
    addEventListener("pointerup", () => requestAnimationFrame(look));
  });
  await app.tap("4");
  await page.waitForFunction(() => window.isOver);
  const seen = await page.evaluate(() => window.seen);
  expect(seen.map((pieces) => pieces.length)).toEqual(seen.map(() => 1));
  expect([seen[0][0][0], seen.at(-1)[0][0]]).toEqual([true, false]);
  const times = seen.map(([[, time]]) => time);
  // The browser rounds a start time to a tenth of a millisecond.
  expect(times.filter((time, frame) => time < times[frame - 1] - 1)).toEqual([]);
});

test("a move is kept when the page goes in the frame that first shows it", async ({ app, page }) => {
  await app.open(round());
  await page.evaluate(() => {
    ResizeObserver.prototype.observe = window.setTimeout = () => 0;
    addEventListener("pointerup", () => location.reload());
  });
  await Promise.all([page.waitForEvent("load"), app.poke(app.column(4))]);
  await expect(app.column(4)).toHaveAccessibleName("Column 4: black");
});
