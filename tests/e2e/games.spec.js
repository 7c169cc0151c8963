import { DRAWN, LOST, WON, current, library, play, round } from "./support/records.js";
import { expect, test } from "./support/test.js";

const rows = (app) => app.page.locator(".entry");

test("finished rounds are listed newest first, with a record for each level", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date("2027-01-15T12:00Z"));
  const past = library([{ moves: DRAWN, level: null, names: ["Ada", ""] }, { moves: LOST, flags: 6 }, { moves: WON }]);
  await app.open({ ...past, ...round({ moves: "121212", level: "medium" }) });
  await app.tap("1");
  await app.button("Rematch").tap();
  await page.reload();
  await app.link("Games").tap();
  await expect(rows(app)).toHaveText([
    "WonBlack against Dog, level 1115 January 2027",
    "WonBlack against Dog, level 1121 September 2026",
    "LostBlack against Dog, level 1121 September 2026, with hints, with undo",
    "DrawAda against Player 221 September 2026",
  ]);
  await page.getByText("Animals beaten").tap();
  await expect(page.locator(".tallies dd")).toHaveText(["2", "0", "1", "2", "2"]);
});

test("a third win in a row quietly offers the next level", async ({ app, page }) => {
  await app.open({ ...library([{ moves: WON }, { moves: WON }]), ...round({ moves: "121212", level: "medium" }) });
  const board = await app.board.boundingBox();
  await app.tap("1");
  await expect(page.locator(".offer")).toHaveText("Three wins in a rowTry Raccoon");
  expect(await app.board.boundingBox()).toEqual(board);
  await app.button("Try Raccoon").tap();
  await expect(page.locator(".player").last()).toContainText("Level 12");
});

test("of two games with the same moves, a row opens its own", async ({ app, page }) => {
  await app.open(library([{ moves: WON, level: "easy" }, { moves: WON, level: "hard" }]), "#/games");
  await page.getByRole("link", { name: /Mouse/ }).tap();
  await expect(page.locator(".top-bar")).toContainText("Black against Mouse");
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
  await page.getByText("Animals beaten").tap();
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
  await expect(app.notice).toHaveText("Disc 3: it lands in row 1, not row 2.");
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

test("going back from a review returns to its row", async ({ app, page }) => {
  await app.open(library(Array(60).fill({ moves: WON })), "#/games");
  await app.button("Older").tap();
  for (const goBack of [() => page.goBack(), () => app.link("Go back").tap()]) {
    await rows(app).nth(20).getByRole("link").tap();
    await app.board.waitFor();
    await goBack();
    await expect(page.getByText("2 of 3")).toBeVisible();
    await expect(rows(app).nth(20)).toBeInViewport();
  }
});

test.describe("west of Greenwich", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("a game is listed under the local day on which it was played, wherever that was", async ({ app, page }) => {
    await page.clock.setFixedTime(new Date("2027-03-05T03:00Z"));
    const inTokyo = { started: 1, seed: 1, opponent: { computer: 3 }, first_seat: "black", moves: WON, played: 1_790_020_000, day: 20_718 };
    await app.open({ ...play({ moves: "121212" }), ...current({ "games-0": { games: { any: inTokyo } } }) });
    await app.tap("1");
    await app.link("Games").tap();
    await expect(rows(app)).toHaveText([/4 March 2027$/, /22 September 2026$/]);
  });
});
