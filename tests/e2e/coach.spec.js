import { DESKTOP } from "./support/chromium.js";
import { LOST, library, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";
import { holdReplies } from "./support/worker.js";

/** White's 16th move allows two lines at once, but the game was lost on the 10th. */
const GAME = "34447547314456576";

const lit = (app) => app.board.locator(".lit");
const outcomes = (app) => app.page.locator(".outcomes .unseen");

async function openReview(app, records = {}) {
  await app.open(records, `#/game/${GAME}`);
  await expect(app.status).toContainText("Move 10 gave away the draw");
}

for (const [moves, words, cells] of [
  ["121212", "Column 1 wins at once.", 4],
  ["12121", "Column 1 blocks your opponent’s line.", 4],
  ["4455", "Column 3 makes two threats at once. It wins in 2 moves.", 2],
  ["157252215515543", "Column 3 stacks one threat on another.", 2],
  ["344234646661", "Column 5 brings two stacked threats within reach.", 2],
  ["54215736451745635773", "Column 3 makes a threat on row 5, which serves Black.", 1],
  ["-", "Column 4 is best. It wins in 21 moves.", 0],
  ["44", "Column 4 is the only move that does not lose.", 0],
  ["4", "Against best play the game is lost", 0],
]) {
  test(`after ${moves} the hint is: ${words}`, async ({ app }) => {
    await app.open(round({ moves }));
    await app.button("Hint").tap();
    await expect(app.status).toContainText(words);
    await expect(app.board.locator(".best")).toHaveCount(1);
    await expect(lit(app)).toHaveCount(cells);
  });
}

test("a hint goes when the position changes, and does not return with Undo", async ({ app }) => {
  await app.open(round({ moves: "4455" }));
  await app.button("Hint").tap();
  await expect(lit(app)).toHaveCount(2);
  await app.tap("1");
  await expect(app.board.locator(".best")).toHaveCount(0);
  await app.button("Undo").tap();
  await expect(app.status).toContainText("Player 1, your turn");
  expect(JSON.parse(await app.stored("round")).round.help).toEqual({ hint: true, undo: true });
});

test("play and New game go on while a hint is being worked out, and it never turns up", async ({ app, page }) => {
  const book = {};
  const released = new Promise((resolve) => (book.release = resolve));
  await page.route("**/book.bin", (route) => released.then(() => route.continue()));
  await app.open({ ...round({ moves: "44", level: "easy" }), ...settings() });
  await app.button("Hint").tap();
  await expect(app.status).toContainText("Looking for the best move");
  await app.tap("4");
  await expect(app.discs).toHaveCount(4);
  await app.button("Hint").tap();
  await app.newGame();
  await app.button("Start new game").tap();
  book.release();
  await app.tap("4");
  await expect(app.discs).toHaveCount(2);
  await expect(app.board.locator(".best")).toHaveCount(0);
  expect(JSON.parse(await app.stored("round")).round.help.hint).toBe(false);
});

test.describe("without a sound book", () => {
  test.use({ expectedErrors: /book\.bin/ });

  for (const [fault, answer] of Object.entries({ missing: { status: 404 }, damaged: { body: "4ROWBOOK, but not really" } })) {
    test(`a ${fault} book is reported, and the answer is still right`, async ({ app, page }) => {
      await page.route("**/book.bin", (route) => route.fulfill(answer));
      await app.open(round({ moves: "4455" }));
      await app.button("Hint").tap();
      await expect(app.status).toContainText("It wins in 2 moves");
      await expect(app.notice).toContainText("opening book");
    });
  }
});

test("a review opens on the turning point, says why and gives every column's outcome", async ({ app }) => {
  await app.open(round({ moves: GAME }));
  await app.button("Review").tap();
  await expect(app.status).toContainText("Column 1 lets Black force a win in 13 moves. Column 4 keeps the draw.");
  await expect(app.discs).toHaveCount(9);
  const losses = (column, moves) => `Column ${column} loses in ${moves}`;
  await expect(outcomes(app)).toHaveText([losses(1, 13), losses(2, 3), losses(3, 14), "Column 4 draws", "Column 5 draws", losses(6, 2), losses(7, 13)]);
  await app.button("Move 15").tap();
  await expect(app.status).toContainText("Move 15 missed a win");
});

test("a review steps by button, key, swipe and slider", async ({ app, page }) => {
  await openReview(app);
  await app.button("Forward").tap();
  await expect(app.discs).toHaveCount(10);
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(app.discs).toHaveCount(8);

  const { press, slide, lift } = await app.touchscreen();
  const drag = async (from, to) => {
    await press(from);
    await slide({ x: (from.x + to.x) / 2, y: to.y });
    await slide(to);
    await lift();
  };
  await drag(await app.centreOf(app.column(6)), await app.centreOf(app.column(2)));
  await expect(app.status).toContainText("Move 10");
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await drag({ x: x + width / 2, y: y + height / 2 }, { x: x + width, y: y + height / 2 });
  await expect(app.status).toContainText("Black wins");
  await expect(app.button("Forward")).toBeDisabled();
});

test("Try again hides the answers, judges the move and plays on against any level", async ({ app }) => {
  await openReview(app, { ...round({ moves: "44" }), ...settings() });
  await app.button("Try again").tap();
  await expect(app.status).toContainText("Find a better move for White");
  await expect(outcomes(app)).toHaveCount(0);
  await app.tap("6");
  await expect(app.status).toContainText("Not that one");
  await app.button("Try again").tap();
  await app.tap("5");
  await expect(app.status).toContainText("That keeps the draw");

  await app.button("Play on").tap();
  await app.radio("Perfect").check();
  await app.button("Play on", app.dialog).tap();
  expect(await app.moves()).toBe("44");
  await app.button("Start new game").tap();
  await expect(app.status).toContainText("Your turn");
  expect(await app.moves()).toMatch(new RegExp(`^${GAME.slice(0, 9)}5\\d$`));
});

test("other moves can be explored, and the stored game is unchanged", async ({ app }) => {
  await openReview(app, library([{ moves: GAME }]));
  const stored = await app.stored("games-0");
  await app.tap("67");
  await expect(app.discs).toHaveCount(11);
  await expect(app.status).toContainText(/can win|draw/);
  await app.button("Back to game").tap();
  await expect(app.status).toContainText("Move 10");
  expect(await app.stored("games-0")).toBe(stored);
});

test("leaving a review stops its work", async ({ app, page }) => {
  await page.addInitScript(holdReplies);
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.lastOrder = message;
      post.call(this, message);
    };
  });
  await app.open({}, "#/game/4");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.waitForFunction(() => String(window.lastOrder).includes("Start"));
  await app.link("Play").tap();
  await expect(app.status).toContainText("Your turn");
  await page.evaluate(() => window.releaseReplies());
  expect(await page.evaluate(() => window.lastOrder)).toBe('"Stop"');
});

test("a missed win in the player's own game comes back as a puzzle", async ({ app, page }) => {
  await app.open(library([{ moves: LOST }]), `#/game/${LOST}`);
  await expect.poll(() => app.stored("progress")).toContain("121212\\t1\\t1");
  await app.link("Puzzles").tap();
  await page.getByRole("link", { name: /From your games/ }).tap();
  await expect(app.status).toContainText("Black to win at once");
  await app.tap("1");
  await expect(app.status).toContainText("Solved");
  await app.button("Next").tap();
  await expect(page.getByText("Nothing is waiting")).toBeVisible();
});

test("a link that is not a game names the move and the cause", async ({ app }) => {
  await app.open({}, "#/game/44<b>");
  await expect(app.notice).toHaveText("Move 3: “<” is not a column. Columns are 1 to 7, or a to g.");
});

test.describe("by keyboard alone", () => {
  test.use(DESKTOP);

  test("a game is finished, reviewed and tried again", async ({ app, page }) => {
    await app.open(round());
    for (const key of LOST) await page.keyboard.press(key);
    await app.tabTo(app.button("Review"));
    await expect(app.status).toContainText("Move 7 gave away the win");
    await app.tabTo(app.button("Try again"));
    await page.keyboard.press("1");
    await expect(app.status).toContainText("That wins the game");
  });

  test("? lists the shortcuts, and they work", async ({ app, page }) => {
    await app.open(round({ moves: "44553" }));
    await page.keyboard.press("?");
    await expect(app.dialog).toHaveAccessibleName("Keyboard shortcuts");
    await page.keyboard.press("Escape");
    await expect(app.button("Hint")).toBeEnabled();
    for (const key of "uh") await page.keyboard.press(key);
    await expect(app.status).toContainText("two threats");
    await page.keyboard.press("n");
    await expect(app.dialog).toHaveAccessibleName("New game");
  });
});
