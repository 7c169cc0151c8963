import { DESKTOP } from "./support/chromium.js";
import { LOST, library, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";
import { holdReplies } from "./support/worker.js";

/** White's 16th move allows two lines at once, but the game was lost on the 10th. */
const GAME = "34447547314456576";

const marks = (app, kind) => app.board.locator(kind);
const outcomes = (app) => app.page.locator(".outcomes .unseen");

/** Goes to the move on which the game turned in theory. */
async function openReview(app, records = {}) {
  await app.open(records, `#/game/${GAME}`);
  await app.button("Move 10").tap();
  await expect(app.status).toContainText("In theory, the game turned here.");
}

async function askForTheMove(app) {
  await app.button("Hint").tap();
  await expect(app.status).toContainText("Another hint gives the move.");
  await expect(marks(app, ".best")).toHaveCount(0);
  await app.button("Hint").tap();
  await expect(marks(app, ".best")).toHaveCount(1);
}

for (const [moves, words, kind, count] of [
  ["121212", "Drop in column 1. That wins at once.", ".wins", 1],
  ["12121", "Drop in column 1. That blocks Black’s four.", ".wins.black", 1],
  ["4455", "Drop in column 3. That makes two threats at once, and only one can be blocked. It wins in 2 moves.", ".wins", 2],
  ["445", "That stops the two threats that Black was about to make.", ".wins.black", 2],
  ["5346141734344154337", "That forces a block", ".step", 3],
  ["-", "Drop in column 4. That helps towards 7 possible fours", ".four", 7],
]) {
  test(`after ${moves} the hint is: ${words}`, async ({ app }) => {
    await app.open(round({ moves }));
    await askForTheMove(app);
    await expect(app.status).toContainText(words);
    await expect(marks(app, kind)).toHaveCount(count);
  });
}

test("the rows are numbered while a hint is shown, and the board keeps its place", async ({ app }) => {
  const numbers = marks(app, ".row-number:visible");
  await app.open(round({ moves: "4455" }));
  const place = await app.board.boundingBox();
  await expect(numbers).toHaveCount(0);
  await askForTheMove(app);
  await expect(numbers).toHaveText([..."123456"]);
  expect(await app.board.boundingBox()).toEqual(place);
  await app.tap("3");
  await expect(numbers).toHaveCount(0);
});

test("Show me steps through the hint's line, gives it in words and leaves the round untouched", async ({ app, page }) => {
  await app.open(round({ moves: "4455", level: "easy" }));
  await askForTheMove(app);
  await app.button("Show me").tap();
  await expect(app.status).toContainText("Black can win in 2 moves");
  await expect(marks(app, ".step")).toHaveText(["1"]);
  await expect(page.getByRole("list", { name: "Best play" }).getByRole("listitem")).toHaveText([/Black .* 3\./, /White .* 6\./, /Black .* 2\./]);
  await app.poke(app.column(1));
  await app.button("Forward").tap();
  await expect(app.status).toContainText("White cannot block both threats.");
  await app.button("Skip ahead").tap();
  await expect(marks(app, ".won")).toHaveCount(4);
  await app.button("Back").tap();
  await expect(app.discs).toHaveCount(6);
  await app.button("Done").tap();
  await expect(app.status).toContainText("Your turn");
  await expect(app.discs).toHaveCount(4);
  expect(await app.round()).toMatchObject({ moves: "4455", hint: true });
});

for (const [level, heading] of [["easy", "Black can win in"], [null, "Best play"]]) {
  test(`in a lost game against ${level ?? "a friend"}, the hint gives no verdict and the line is headed: ${heading}`, async ({ app }) => {
    await app.open(round({ moves: "4", level, you: "white" }));
    await askForTheMove(app);
    await expect(app.status).not.toContainText(/los[est]|win/);
    await app.button("Show me").tap();
    await expect(app.status).toContainText(heading);
  });
}

test("Warn me holds a visible error, which can be taken back or played anyway", async ({ app }) => {
  await app.open({ ...round({ moves: "445", level: "easy", you: "white" }), ...settings() }, "#/settings");
  await expect(app.switch("Warn me")).toHaveAccessibleDescription(/does not count towards your level/);
  await app.switch("Warn me").click();
  await app.link("Play").tap();
  await app.tap("1");
  await expect(app.status).toContainText("Look again. Column 1 allows two threats at once.");
  await expect(marks(app, ".hands-over")).toHaveCount(1);
  await app.button("Look again").tap();
  expect(await app.round()).toMatchObject({ moves: "445", warning: true });
  await app.tap("7");
  await app.button("Show me").tap();
  await expect(marks(app, ".step")).toHaveCount(1);
  await app.button("Done").tap();
  await app.button("Play anyway").tap();
  await expect.poll(() => app.moves()).toMatch(/^4457\d$/);
});

test("with Warn me on, a sound move is played at once and is no help", async ({ app }) => {
  await app.open({ ...round({ moves: "445", level: "easy", you: "white" }), ...settings() }, "#/settings");
  await app.switch("Warn me").click();
  await app.link("Play").tap();
  await app.tap("3");
  await expect.poll(() => app.moves()).toMatch(/^4453\d$/);
  expect((await app.round()).warning).toBeFalsy();
});

test("a hint goes when the position changes, and does not return with Undo", async ({ app }) => {
  await app.open(round({ moves: "4455" }));
  await app.button("Hint").tap();
  await expect(marks(app, ".lit")).toHaveCount(2);
  await app.tap("1");
  await expect(marks(app, ".lit")).toHaveCount(0);
  await app.button("Undo").tap();
  await expect(app.status).toContainText("Player 1, your turn");
  await expect(marks(app, ".lit")).toHaveCount(0);
  expect(await app.round()).toMatchObject({ hint: true, undo: true });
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
  await expect(marks(app, ".lit")).toHaveCount(0);
  expect((await app.round()).hint).toBeFalsy();
});

test("a review opens on the visible error, and keeps the turning point with every column's outcome", async ({ app }) => {
  await app.open(round({ moves: GAME }));
  await app.button("Review").tap();
  await expect(app.status).toContainText(/Column \d (allows|drops under|fails to block)/);
  await expect(app.status).not.toContainText("In theory");
  await app.button("Move 10").tap();
  await expect(app.status).toContainText("In theory, the game turned here.");
  await expect(app.discs).toHaveCount(9);
  const losses = (column, moves) => `Column ${column} loses in ${moves}`;
  await expect(outcomes(app)).toHaveText([losses(1, 13), losses(2, 3), losses(3, 14), "Column 4 draws", "Column 5 draws", losses(6, 2), losses(7, 13)]);
});

test("a win by force is put down to its threats", async ({ app }) => {
  await app.open({}, "#/game/5346141734344154337");
  await expect(app.status).toContainText(/Column 7 allows two .*White can answer in column \d\. That forces a block/);
  await app.button("Show me").tap();
  await expect(app.status).toContainText("White can win in 3 moves");
  await expect(app.discs).toHaveCount(19);
  await app.button("Done").tap();
  await expect(app.discs).toHaveCount(18);
});

test("a better move in a lost position is praised for holding out, with no row of losses", async ({ app }) => {
  await openReview(app);
  await app.page.getByRole("slider").fill("13");
  await app.button("Try again").tap();
  await app.tap("5");
  await expect(app.status).toContainText(/Yes, that holds out longer.*Black can still force a win, but needs \d+ moves instead of/);
  await expect(outcomes(app)).toHaveCount(0);
});

test("after a win the review opens on the best find, and Next leads through exercises to the summary", async ({ app }) => {
  await app.open(library([{ moves: "44446411537" }]), "#/game/44446411537");
  await expect(app.status).toContainText("Column 5 was Black’s best find");
  await app.button("Next").tap();
  await expect(app.status).toContainText("Find a better move for Black");
  await app.button("Next").tap();
  await expect(app.status).toContainText("White could have forced a win with column 3.");
  await app.button("Next").tap();
  await app.button("Black, Costliest slip: move 7").tap();
  await expect(app.status).toContainText("Column 1 misses a win in 2 moves");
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
  await expect(app.discs).toHaveCount(9);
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
  await expect(app.status).toContainText("It holds the draw.");

  await app.button("Play on").tap();
  await app.opponent("Perfect").check();
  await app.button("Play on", app.dialog).tap();
  expect(await app.moves()).toBe("44");
  await app.button("Start new game").tap();
  await expect(app.status).toContainText("Your turn");
  expect(await app.moves()).toMatch(new RegExp(`^${GAME.slice(0, 9)}5\\d$`));
});

test("other moves can be explored and are kept, and the stored game is unchanged", async ({ app }) => {
  await openReview(app, library([{ moves: GAME }]));
  const stored = await app.games();
  await app.tap("67");
  await expect(app.discs).toHaveCount(11);
  await expect(app.status).toContainText(/can win|draw/);
  await app.button("Back to game").tap();
  await expect(app.discs).toHaveCount(9);
  expect(await app.games()).toEqual(stored);
  await app.page.reload();
  await expect(app.page.locator(".move-list .side-line .move")).toHaveCount(2);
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
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.waitForFunction(() => String(window.lastOrder).includes("Start"));
  await app.link("Play").tap();
  await expect(app.status).toContainText("Your turn");
  await page.evaluate(() => window.releaseReplies());
  expect(await page.evaluate(() => window.lastOrder)).toBe('"Stop"');
});

test("a missed win in the player's own game comes back as a puzzle", async ({ app, page }) => {
  await app.open(library([{ moves: LOST }]), `#/game/${LOST}`);
  await expect.poll(async () => Object.values(await app.records()).join()).toContain("121212\\t1\\t1");
  await app.link("Puzzles").tap();
  await page.getByRole("link", { name: /From your games/ }).tap();
  await expect(app.status).toContainText("Black to win at once");
  await app.tap("1");
  await expect(app.status).toContainText("Solved");
  await app.button("Next").tap();
  // The game's first move was an error too, but one that makes no puzzle.
  await expect(app.status).toContainText("Find a better move for Black");
});

test("a link that is not a game names the move and the cause", async ({ app }) => {
  await app.open({}, "#/game/448");
  await expect(app.notice).toHaveText("Disc 3: “8” is not a column. Columns are 1 to 7, or a to g.");
});

test.describe("by keyboard alone", () => {
  test.use(DESKTOP);

  test("a game is finished, reviewed and tried again", async ({ app, page }) => {
    await app.open(round());
    for (const key of LOST) await page.keyboard.press(key);
    await app.tabTo(app.button("Review"));
    await expect(app.status).toContainText("Column 3 misses a win at once");
    await app.tabTo(app.button("Show me"));
    await expect(app.button("Forward")).toBeFocused();
    await page.keyboard.press("ArrowRight");
    await expect(app.status).toContainText("Black wins");
    await page.keyboard.press("Escape");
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
    for (const key of "uhh") await page.keyboard.press(key);
    await expect(app.status).toContainText("two threats");
    await page.keyboard.press("n");
    await expect(app.dialog).toHaveAccessibleName("New game");
  });
});
