import { DESKTOP } from "./support/chromium.js";
import { round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const LOST_FOR_BLACK = "2364344644422223";

const marks = (app, kind) => app.board.locator(kind);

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
  ["-", "Drop in column 4. That is a known opening move. It takes the centre", ".step", 1],
  ["141526", "That blocks White’s four. But White can still win at once in column", ".wins.white", 2],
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

test("a long win is put down to its fours, in the hint and at the start of its line", async ({ app }) => {
  await app.open(round({ moves: `${LOST_FOR_BLACK}5`, level: 7, you: "white" }));
  await askForTheMove(app);
  await expect(app.status).toContainText(/marked fours?\. .*Black can/);
  const fours = await marks(app, ".four").count();
  expect(fours).toBeGreaterThan(0);
  await app.button("Show me").tap();
  await expect(app.status).toContainText(/fours? wins? it for White/);
  await expect(marks(app, ".four")).toHaveCount(fours);
});

test("the analysis board draws the winner's fours, and says why they win", async ({ app }) => {
  await app.open({}, `#/analysis/${LOST_FOR_BLACK}`);
  await expect(app.status).toContainText("Two fours win it for White");
  await expect(app.status).toContainText("Black can stop either one, but not both. White needs no other.");
  await expect(marks(app, ".four")).toHaveCount(2);
});

test.describe("by keyboard alone", () => {
  test.use(DESKTOP);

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
