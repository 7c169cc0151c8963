import { readFileSync } from "node:fs";

import { DRAWN, LOST, WON, library, progress, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const rows = (app) => app.page.locator(".entry");

test("finished rounds are listed newest first, with a record for each level", async ({ app, page }) => {
  const past = library([{ moves: DRAWN, level: null, names: ["Ada", ""] }, { moves: LOST, flags: 6 }, { moves: WON }]);
  await app.open({ ...past, ...round({ moves: "121212", level: "medium" }) });
  await app.tap("1");
  await app.button("Rematch").tap();
  await page.reload();
  await app.link("Games").tap();
  await expect(rows(app)).toHaveText([
    "WonBlack against Medium15 January 2027",
    "WonBlack against Medium21 September 2026",
    "LostBlack against Medium21 September 2026, with hints, with undo",
    "DrawAda against Player 221 September 2026",
  ]);
  await expect(page.locator(".tallies dd")).toHaveText(["2", "0", "1", "2", "2"]);
});

test("a third win in a row quietly offers the next level", async ({ app, page }) => {
  await app.open({ ...library([{ moves: WON }, { moves: WON }]), ...round({ moves: "121212", level: "medium" }) });
  const board = await app.board.boundingBox();
  await app.tap("1");
  await expect(app.button("Try Hard")).toBeVisible();
  expect(await app.board.boundingBox()).toEqual(board);
  await app.button("Try Hard").tap();
  await expect(page.locator(".player").last()).toContainText("Hard");
});

test("of two games with the same moves, a row opens its own", async ({ app, page }) => {
  await app.open(library([{ moves: WON, level: "easy" }, { moves: WON, level: "hard" }]), "#/games");
  await page.getByRole("link", { name: /Easy/ }).tap();
  await expect(page.locator(".top-bar")).toContainText("Black against Easy");
});

test("deleting asks first", async ({ app, page }) => {
  await app.open(library([{ moves: LOST }, { moves: WON }]), "#/games");
  for (const answer of ["Keep it", "Delete"]) {
    await app.button("Delete game").first().tap();
    await app.button(answer).tap();
  }
  await page.reload();
  await expect(rows(app)).toHaveText([/^Lost/]);
});

test("ten thousand games are all there, a page at a time", async ({ app, page }) => {
  await app.open(library(Array(10_000).fill({ moves: DRAWN })), "#/games");
  await expect(page.locator(".tallies dd").nth(1)).toHaveText("10000");
  await app.button("Older").tap();
  await expect(page.getByText("2 of 400")).toBeVisible();
  await expect(rows(app)).toHaveCount(25);
});

test("a pasted game opens in a review, and bad text stays with its cause", async ({ app, page }) => {
  await app.open(round({ moves: "77" }), "#/games");
  await app.button("Paste a game").tap();
  await page.getByRole("textbox").fill("1. d1 d2 2. e2");
  await app.button("Review").tap();
  await expect(app.notice).toHaveText("Move 3: that disc lands in row 1, not row 2.");
  await expect(page.getByRole("textbox")).toHaveValue("1. d1 d2 2. e2");
  await page.getByRole("textbox").fill("1. d1 d2 2. e1");
  await app.button("Review").tap();
  await expect(page).toHaveURL(/#\/game\/445$/);
  expect(await app.moves()).toBe("77");
});

test("a game is shared through the share sheet, or else the clipboard", async ({ app, page, context, host }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open({}, "#/game/4453");
  await app.button("Share").tap();
  await app.button("Share link").tap();
  await expect(app.dialog).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${host.url}#/game/4453`);
  await page.evaluate(() => void (navigator.share = async (data) => (window.shared = data)));
  await app.button("Share moves").tap();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ text: "4453" });
});

test("a backup brings back what Erase removed, and a second import adds nothing", async ({ app, page }) => {
  const keys = ["round", "settings", "progress", "games-0"];
  const everything = async () => (await Promise.all(keys.map((key) => app.stored(key)))).map((text) => JSON.parse(text));
  const records = { ...round({ moves: "4453" }), ...settings({ theme: "dark" }), ...progress({ lessons: ["rules"] }) };
  await app.open({ ...records, ...library([{ moves: WON }]) }, "#/settings");
  const before = await everything();
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Export").tap()]);
  const file = await download.path();

  await app.button("Erase my data").tap();
  await app.button("Erase everything").tap();
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  await page.getByLabel("Import").setInputFiles(file);
  await expect(page.getByText("Imported, with 1 new game.")).toBeVisible();
  await app.button("Paste a backup").tap();
  await page.getByRole("textbox").fill(readFileSync(file, "utf8"));
  await app.button("Import", app.dialog).tap();
  await expect(page.getByText("no new games")).toBeVisible();
  expect(await everything()).toEqual(before);
});

test("a bad backup changes nothing and names the cause", async ({ app, page }) => {
  await app.open(round({ moves: "44" }), "#/settings");
  for (const [cause, buffer] of [["cut short", Buffer.from('{"format":')], ["over 20 MB", Buffer.alloc(20_000_001)]]) {
    await page.getByLabel("Import").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
    await expect(page.getByText(cause)).toContainText("Nothing was changed");
  }
  expect(await app.moves()).toBe("44");
});
