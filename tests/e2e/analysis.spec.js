import { App, stacksOf } from "./support/app.js";
import { DESKTOP } from "./support/chromium.js";
import { current, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const outcomes = (app) => app.page.locator(".outcomes .unseen");
const moves = (app) => app.page.locator(".move-list .move b");
const cell = (app, column, row) => app.page.getByRole("gridcell", { name: `Column ${column}, row ${row}:` });

async function choose(app, name) {
  await app.button("More").click();
  await app.button(name, app.dialog).click();
}

async function expectShown(app, played) {
  await expect(app.page).toHaveURL(new RegExp(`#/analysis/${played}(\\?|$)`));
  await expect.poll(() => app.stacks()).toEqual(stacksOf(played));
}

test("it opens empty from Games, gives every outcome and follows the position without history", async ({ app, page }) => {
  await app.open({}, "#/games");
  await app.link("Analysis board").tap();
  await expect(outcomes(app).nth(3)).toHaveText("Column 4 wins in 21");
  await app.tap("4455");
  await expectShown(app, "4455");
  await expect(app.status).toContainText("Black can win in 2");
  await expect(outcomes(app)).toHaveCount(7);
  await page.goBack();
  await expect(page).toHaveURL(/#\/games$/);
  await page.goForward();
  await expectShown(app, "4455");
});

test("Show me steps to the four and leaves the lines alone, and hidden answers stay hidden", async ({ app, page }) => {
  await app.open({}, "#/analysis/4455");
  await app.button("Show me").tap();
  await expect(app.board.locator(".step")).toHaveCount(1);
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  await expect(app.board.locator(".won")).toHaveCount(4);
  await app.button("Hide answers").tap();
  await expectShown(app, "4455");
  await expect(moves(app)).toHaveCount(4);
  await page.reload();
  await expect(app.status).toContainText("The answers are hidden");
  await expect(outcomes(app)).toHaveCount(0);
  await expect(app.button("Show me")).toBeDisabled();
});

test("side lines outlast a change of tab and a reload, and can be promoted and deleted", async ({ app, page }) => {
  await app.open({}, "#/analysis");
  await app.tap("445");
  for (let step = 0; step < 2; step++) await app.button("Back").tap();
  await app.tap("32");
  await expectShown(app, "432");
  await page.reload();
  await expectShown(app, "432");
  await app.link("Games").tap();
  await app.link("Analysis board").tap();
  await expect(app.discs).toHaveCount(0);
  await expect(moves(app)).toHaveText([..."44325"]);

  await moves(app).nth(2).tap();
  await expectShown(app, "43");
  await choose(app, "Make this the main line");
  await expect(moves(app)).toHaveText([..."43452"]);
  await choose(app, "Delete from this move");
  await expect(app.dialog).toHaveAccessibleName("Delete 2 discs?");
  await app.button("Delete").tap();
  await expectShown(app, "4");
  await page.reload();
  await expect(moves(app)).toHaveText([..."445"]);
});

test("a tree is saved under a name that stays text, found again and deleted", async ({ app, page }) => {
  const name = "<b>50% / #1?";
  const save = async () => {
    await choose(app, "Save with a name");
    await page.getByRole("textbox", { name: "Name" }).fill(name);
  };
  await app.open({}, "#/analysis");
  await app.tap("12");
  await save();
  await app.button("Save").tap();
  await app.tap("3");
  await expect(moves(app)).toHaveCount(3);
  await page.reload();
  await expect(page.locator(".top-bar")).toContainText(name);

  await page.goto(`${app.url}#/analysis/77`);
  await expect(moves(app)).toHaveText([..."77"]);
  await save();
  await expect(app.notice).toHaveText("That name is taken.");
  await expect(app.button("Save")).toBeDisabled();
  await page.keyboard.press("Escape");
  await choose(app, "Saved and recent");
  await page.getByRole("link", { name }).tap();
  await expectShown(app, "123");

  await choose(app, "Saved and recent");
  await expect(app.dialog.getByRole("listitem")).toHaveCount(1);
  await page.goto(`${app.url}#/analysis`);
  await choose(app, "Saved and recent");
  await app.button(`Delete ${name}`).tap();
  await app.button("Delete").tap();
  await expect(app.dialog.getByRole("listitem")).toHaveCount(0);
});

test("an address names its analysis, so Back finds it again and a friend's link stays out of it", async ({ app, page }) => {
  await app.open({}, "#/analysis");
  await app.tap("4453");
  await app.button("Back").tap();
  await choose(app, "Save with a name");
  await page.getByRole("textbox", { name: "Name" }).fill("Trap");
  await app.button("Save").tap();
  await expect(page).toHaveURL(/saved=/);

  await page.goto(`${app.url}#/analysis/44`);
  await expect(page.locator(".top-bar")).toContainText("Game 44");
  await app.tap("1");
  await page.goBack();
  await expect(page.locator(".top-bar")).toContainText("Trap");
  await expect(moves(app)).toHaveText([..."4453"]);

  await page.goto(`${app.url}#/analysis/7`);
  await choose(app, "Saved and recent");
  await expect(app.dialog.locator("strong")).toHaveText(["Trap", "Game 44"]);
  await page.getByRole("link", { name: "Trap" }).tap();
  await expectShown(app, "445");
});

test("two tabs on one analysis keep each other's lines, and a long list is paged", async ({ app, context, host }) => {
  const kept = Array.from({ length: 40 }, (_, number) => ({ number, name: `Line ${number}`, tree: "44" }));
  await app.open(current({ analyses: { kept } }), "#/analysis/44?saved=39");
  const other = new App(await context.newPage(), host.url);
  await other.open({}, "#/analysis/44?saved=39");
  await app.tap("53621");
  await other.tap("1");
  for (const tab of [app, other]) await expect(moves(tab)).toHaveCount(8);
  await choose(app, "Saved and recent");
  await app.button("Older").tap();
  await expect(app.dialog.getByRole("listitem")).toHaveCount(15);
});

test("a half-built set-up outlasts Back, another screen and a reload, until it is cancelled", async ({ app, page }) => {
  await app.open({}, "#/analysis/44");
  await choose(app, "Set up a position");
  await cell(app, 1, 6).tap();
  const again = () => choose(app, "Set up a position");
  for (const leave of [() => page.reload(), () => page.goBack().then(again), () => app.link("Play").tap().then(() => page.goBack())]) {
    await leave();
    await expect(cell(app, 1, 6)).toHaveAccessibleName(/black/);
  }
  await app.button("Cancel").tap();
  await expectShown(app, "44");
  await again();
  await expect(cell(app, 1, 6)).toHaveAccessibleName(/empty/);
});

test("a review leads here, and lines made here are found again from it", async ({ app, page }) => {
  await app.open(round({ moves: "4455362", names: ["Ana", "Ben"] }));
  await app.button("Review").tap();
  await app.link("Analysis board").tap();
  await expect(moves(app)).toHaveCount(7);
  await moves(app).first().tap();
  await app.tap("1");
  await expect(moves(app)).toHaveCount(8);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
  await app.link("Analysis board").tap();
  await expect(moves(app)).toHaveCount(8);
});

test("a puzzle leads here", async ({ app }) => {
  await app.open({}, "#/puzzles/daily");
  await app.board.waitFor();
  const stacks = await app.stacks();
  await app.page.getByLabel("Analysis board").tap();
  await app.button("Look it up").tap();
  await expect(outcomes(app).first()).toBeAttached();
  expect(await app.stacks()).toEqual(stacks);
});

test("the position shown is shared as a link, as moves and as a picture", async ({ app, page, context, host }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open({}, "#/analysis/44");
  await app.button("Back").tap();
  await app.tap("1");
  await app.button("Share").tap();
  await app.button("Share picture").tap();
  await expect(app.dialog).toContainText("Copied");

  await page.evaluate(() => void (navigator.share = async (data) => (window.shared = data)));
  const shared = async (button) => {
    await page.evaluate(() => delete window.shared);
    await app.button(button).tap();
    return page.waitForFunction(() => window.shared);
  };
  expect(await (await shared("Share link")).jsonValue()).toEqual({ url: `${host.url}#/analysis/41` });
  expect(await (await shared("Share moves")).jsonValue()).toEqual({ text: "41" });
  const bottomRow = await (await shared("Share picture")).evaluate(async ({ files }) => {
    const picture = await createImageBitmap(files[0]);
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const green = (column) => pen.getImageData(((column + 0.5) * picture.width) / 7, 0.85 * picture.height, 1, 1).data[1];
    return Array.from({ length: 7 }, (_, column) => (green(column) < 50 ? "b" : green(column) > 220 ? "w" : ""));
  });
  expect(bottomRow).toEqual(stacksOf("41"));
});

test("a position is set up in any order, refused with its cause, and played on from", async ({ app }) => {
  await app.open(settings(), "#/analysis");
  await choose(app, "Set up a position");
  await cell(app, 4, 3).tap();
  await app.button("Done").tap();
  await expect(app.status).toContainText(/No game leads here.*column 4/);
  await expect(app.board.locator(".lit")).toHaveCount(1);
  for (const row of [2, 2, 1]) await cell(app, 4, row).tap();
  await app.button("Done").tap();
  await expectShown(app, "444");

  await app.button("Play on").tap();
  await app.radio("2 Player (local)").check();
  await app.button("Play on", app.dialog).tap();
  await expect(app.status).toContainText("White to move");
  expect(await app.stacks()).toEqual(stacksOf("444"));
});

test("an address that is not a game names the cause", async ({ app }) => {
  await app.open({}, "#/analysis/4444444");
  await expect(app.notice).toContainText("column 4 is full");
});

test.describe("by keyboard alone", () => {
  test.use(DESKTOP);

  test("the arrows, Home and End move along the list of moves, and Enter goes to one", async ({ app, page }) => {
    await app.open({}, "#/analysis/44536");
    await page.locator(".move-list [aria-current]").focus();
    for (const [keys, moves] of [[["ArrowUp", "ArrowUp"], "445"], [["Home", "ArrowDown"], "44"], [["End"], "44536"]]) {
      for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
      await expectShown(app, moves);
    }
  });

  test("moves are played and stepped through, and a position is set up", async ({ app, page }) => {
    await app.open({}, "#/analysis");
    await app.board.waitFor();
    for (const key of ["4", "3", "5", "ArrowLeft", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
    await expectShown(app, "43");
    await app.tabTo(app.button("More"));
    await app.tabTo(app.button("Set up a position"));
    await app.tabTo(page.getByRole("grid"));
    await expect(cell(app, 3, 1)).toHaveAccessibleName(/empty/);
    for (const key of ["ArrowRight", "ArrowUp", "Enter", " "]) await page.keyboard.press(key);
    await app.tabTo(app.button("Done"));
    await expectShown(app, "44");
  });
});
