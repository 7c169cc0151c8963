// The verdict on a result, and the review.

import { DESKTOP } from "./support/chromium.js";
import { DRAWN, LOST, library, play, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";
import { holdReplies } from "./support/worker.js";

/** White's second move allows two threats at once. */
const DOUBLE = "4455362";
/** White's last disc lands under Black's row. */
const UNDER = "322437455";
const asWhite = (moves) => round({ moves, level: "medium", you: "white" });
const marks = (app, kind) => app.board.locator(kind);
const lastPage = (app) => app.page.getByRole("heading", { name: "Next time" });

async function review(app, records) {
  await app.open(records);
  await app.button("Review").tap();
  await expect(app.button("Next")).toBeEnabled();
}

async function toTheEnd(app) {
  await expect(async () => {
    if (await app.button("Next").isVisible()) await app.button("Next").click();
    await expect(lastPage(app)).toBeVisible({ timeout: 200 });
  }).toPass();
}

for (const [what, records, words, fours] of [
  ["a loss to two threats", asWhite(DOUBLE), /You let \w+ make two threats at once\.Block a pair that has room at both ends/, 1],
  ["a loss under a threat", asWhite(UNDER), /You dropped under \w+’s \w+\.Before you drop, look at the cell above\./, 0],
  ["a missed four", round({ moves: LOST, level: "medium" }), /You missed a four of your own\./, 1],
  ["a win", round({ moves: DOUBLE, level: "medium" }), /You win.*You made two threats at once\./, 1],
  ["a gift", round({ moves: "1212121", level: "medium" }), /You win.*did not block your column\./, 0],
  ["two people", round({ moves: "1212121", names: ["Ana", "Ben"] }), /Ana winsAna made four in a column\.$/, 0],
  ["a draw", round({ moves: DRAWN }), /Draw.*every four blocked/, 0],
]) {
  test(`the result says why: ${what}`, async ({ app }) => {
    await app.open(records);
    await expect(app.status).toContainText(words);
    await expect(marks(app, ".four")).toHaveCount(fours);
    await expect(app.link("Analysis board")).toHaveCount(0);
  });
}

test("a verdict that takes a search moves nothing, and Rematch does not wait for it", async ({ app, page }) => {
  await page.addInitScript(holdReplies);
  await app.open(round({ moves: DOUBLE, level: "hard", you: "white" }));
  await expect(app.button("Rematch")).toBeEnabled();
  await expect(app.status).not.toContainText("two threats");
  const boxes = () => Promise.all([".result", ".result .headline", ".board-space .board"].map((part) => page.locator(part).boundingBox()));
  const before = await boxes();
  await page.evaluate(() => window.releaseReplies());
  await expect(app.status).toContainText("two threats");
  expect(await boxes()).toEqual(before);
});

test("a moment asks for the better move, answers each try and leads to the last page", async ({ app }) => {
  await review(app, { ...library([{ moves: "3344251", you: "white" }, { moves: "1212121" }]), ...asWhite(DOUBLE) });
  await expect(app.status).toContainText(/You allowed two threats.*Find a better move\./);
  await expect(marks(app, ".step")).toHaveCount(1);
  await app.tap("1");
  await expect(app.status).toContainText("Not column 1");
  await expect(marks(app, ".hands-over")).toHaveCount(1);
  await expect(app.discs).toHaveCount(3);
  await app.tap("3");
  await expect(app.status).toContainText(/Yes, that’s it.*That stops \w+’s attack\./);
  await toTheEnd(app);
  await expect(app.status).toContainText("2 of your last 3 games");
  await expect(app.page.getByRole("link", { name: /Lesson/ })).toHaveAttribute("href", /^#\/learn\/\w/);
  await app.button("Rematch").tap();
  await expect(app.status).toContainText("Your turn");
});

test("Show me goes a disc at a time, and leaves the moment as it was", async ({ app }) => {
  await review(app, round({ moves: DOUBLE, level: "medium" }));
  await expect(app.status).toContainText("You found the winning idea");
  await app.button("Show me").tap();
  await expect(app.status).toContainText(/How you win.*Next, you drop in column 3\./);
  await expect(marks(app, ".step")).toHaveCount(1);
  await app.button("Forward").tap();
  await app.button("Forward").tap();
  await expect(app.discs).toHaveCount(6);
  await app.button("Done").tap();
  await expect(app.discs).toHaveCount(5);
});

test("Show me has its own words after a tap on a full column", async ({ app }) => {
  await app.open({}, "#/analysis/1111114455");
  await expect(app.button("Show me")).toBeEnabled();
  await app.poke(app.column(1));
  await expect(app.status).toContainText("Column 1 is full");
  await app.button("Show me").tap();
  await expect(app.status).toContainText("Black can win in 2 moves");
  await app.button("Forward").tap();
  await expect(app.status).toContainText("White cannot block both threats");
  await expect(app.status).not.toContainText(/is full|win at once/);
});

test("a win that was a gift says so", async ({ app }) => {
  await review(app, round({ moves: "1212121", level: "easy" }));
  await expect(app.status).toContainText(/\w+ slipped.*did not block your column/);
});

test("dragging the graph goes through the game, and Next returns to the story", async ({ app, page }) => {
  await review(app, asWhite(DOUBLE));
  const { press, slide, lift } = await app.touchscreen();
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await press({ x: x + width / 2, y: y + height / 2 });
  await slide({ x: x + (2 * width) / 7, y: y + height / 2 });
  await lift();
  await expect(app.status).toContainText(/Move 1 of 4You dropped in column 4\. Your chances are about \d+%/);
  await app.button("Next").tap();
  await expect(app.status).toContainText("You allowed two threats");
  await app.link("Analysis board").tap();
  await expect(page.locator(".move-list").getByRole("button", { name: "2. White, column 5, an error" })).toBeVisible();
});

test("a loss on time is told, and a shared link keeps it", async ({ app, page, context, host }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await review(app, play({ moves: "4147", names: ["Ana", "Ben"], round: { out_of_time: "black" } }));
  await expect(app.status).toContainText("Ben wonAna ran out of time.");
  await app.button("Share").tap();
  await app.button("Share link").tap();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${host.url}#/game/4147?time=black`);
  await app.open({}, "#/game/4147?resigned=white");
  await expect(app.status).toContainText("Black wonWhite resigned.");
});

test("moves that were set up are not judged, and make no puzzles", async ({ app, page }) => {
  await review(app, round({ moves: LOST, level: "medium", preset: 7 }));
  await expect(page.getByRole("slider")).toHaveAttribute("min", "7");
  await expect(page.locator(".top-bar")).not.toContainText("Moment");
  await toTheEnd(app);
  expect(Object.values(await app.records()).join()).not.toContain("121212\\t");
});

test("a pictured position has no moves to judge", async ({ app, page }) => {
  await app.open({}, "#/analysis/121213?position");
  await expect(page.locator(".outcomes .win").first()).toBeVisible();
  await expect(page.locator(".move-list .move")).toHaveCount(0);
  await expect(app.button("Back")).toBeDisabled();
});

test("Play on keeps the player's colour at the opponent's turn", async ({ app }) => {
  await app.open(library([{ moves: DOUBLE, you: "white" }]), `#/analysis/44?game=${DOUBLE}`);
  await app.button("Play on").tap();
  await expect(app.radio("White")).toBeChecked();
});

test("Rematch on an older game between two people seats them again", async ({ app, page }) => {
  await app.open({ ...library([{ moves: DOUBLE, level: null, names: ["Ana", "Ben"] }]), ...round({ level: "easy" }) }, `#/game/${DOUBLE}`);
  await toTheEnd(app);
  await app.button("Rematch").tap();
  await expect(app.status).toContainText(/(Ana|Ben), your turn/);
  for (const name of ["Ana", "Ben"]) await expect(page.locator(".player", { hasText: name })).toBeVisible();
});

test("Rematch on an older game meets the same opponent", async ({ app }) => {
  await app.open({ ...library([{ moves: DOUBLE, level: "hard", you: "white" }]), ...round(), ...settings() }, `#/game/${DOUBLE}`);
  await toTheEnd(app);
  await app.button("Rematch").tap();
  await expect.poll(async () => JSON.stringify((await app.round()).opponent)).toContain("16");
});

test("leaving a review stops its work", async ({ app, page }) => {
  await page.addInitScript(holdReplies);
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (typeof message === "string") window.lastOrder = message;
      post.call(this, message);
    };
  });
  await app.open({}, "#/game/4");
  await expect(app.status).toContainText("Checking every move");
  await page.waitForFunction(() => String(window.lastOrder).includes("Start"));
  await app.link("Play").tap();
  await expect(app.status).toContainText("Your turn");
  await page.evaluate(() => window.releaseReplies());
  expect(await page.evaluate(() => window.lastOrder)).toBe('"Stop"');
});

test("a link with an illegal move names it, and offers the game up to there", async ({ app, page }) => {
  await app.open({}, "#/game/448");
  await expect(app.notice).toContainText("3: “8” is not a column.");
  await app.link("Review the game up to there").tap();
  await expect(page).toHaveURL(/#\/game\/44$/);
  await expect(app.discs).toHaveCount(2);
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("a game is finished and reviewed by keyboard alone", async ({ app, page }) => {
    await app.open(round());
    for (const key of LOST) await page.keyboard.press(key);
    await app.tabTo(app.button("Review"));
    await expect(app.status).toContainText("Player 1 missed a four");
    await app.tabTo(app.button("Show me"));
    await expect(app.button("Forward")).toBeFocused();
    await page.keyboard.press("ArrowRight");
    await expect(app.discs).toHaveCount(7);
    await page.keyboard.press("Escape");
    await expect(app.discs).toHaveCount(6);
    await page.keyboard.press("1");
    await expect(app.status).toContainText("That wins at once");
    await expect(app.button("Next")).toBeEnabled();
    await page.keyboard.press("Enter");
    await expect(app.status).not.toContainText("That wins at once");
  });

  test("Enter presses the main button after a game, but not with the disc that ends it", async ({ app, page }) => {
    await app.open(round({ moves: "414141" }));
    await page.keyboard.press("Enter");
    await expect(app.button("Rematch")).toBeEnabled();
    await expect(app.discs).toHaveCount(7);
    await page.keyboard.press("1");
    await expect(app.discs).toHaveCount(7);
    await page.keyboard.press("Enter");
    await expect(app.discs).toHaveCount(0);
  });

  for (const [what, route, key] of [["a lesson step", "#/learn/double", "3"], ["a puzzle", "#/puzzle/121212", "1"]]) {
    test(`Enter goes on after ${what}`, async ({ app, page }) => {
      await app.open({}, route);
      await page.locator(".columns.open").waitFor();
      await page.keyboard.press(key);
      await expect(app.button("Next")).toBeEnabled();
      await page.keyboard.press("Enter");
      await expect(page.locator(".message:is(.right, .solved)")).toHaveCount(0);
    });
  }

  test("the list has a move of each side's to a row", async ({ app, page }) => {
    await app.open(round({ moves: "44536" }));
    const tops = await page.locator(".move-list .move").evaluateAll((moves) => moves.map((move) => move.getBoundingClientRect().top));
    expect(tops.map((top) => [...new Set(tops)].indexOf(top))).toEqual([0, 0, 1, 1, 2]);
  });
});
