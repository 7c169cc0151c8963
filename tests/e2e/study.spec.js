import { readFileSync } from "node:fs";

import { App } from "./support/app.js";
import { current, progress, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const SHIPPED = readFileSync("assets/puzzles.tsv", "utf8").trim().split("\n").map((line) => line.split("\t"));
const WIN_IN_TWO = "4653466454556";

const stored = async (app) => JSON.parse(await app.stored("progress"));

async function openPuzzle(app, moves) {
  await app.open({ ...settings(), ...round({ moves: "77" }) }, `#/puzzle/${moves}`);
  await app.board.waitFor();
}

/** Follows the hints, by keyboard alone. */
async function solveWithHints(app) {
  for (;;) {
    await expect(app.status).toContainText(/Solved|Only one move|Every move but|Keep going/);
    if ((await app.status.innerText()).includes("Solved")) return;
    await app.page.keyboard.press("h");
    await app.page.keyboard.press((await app.board.locator(".best").getAttribute("aria-label")).match(/\d/)[0]);
  }
}

test("a win in two is defended, finished and saved, and the round is untouched", async ({ app }) => {
  await openPuzzle(app, WIN_IN_TWO);
  await expect(app.status).toContainText("White to win in 2");
  await app.tap("3");
  await expect(app.status).toContainText("White to win at once");
  await solveWithHints(app);
  await expect(app.status).toContainText("a double threat");
  const { finished } = await stored(app);
  expect(Object.keys(finished)).toEqual([WIN_IN_TWO]);
  expect(await app.moves()).toBe("77");
});

test("a save ends on the saving move, and a wrong move is refuted on the board", async ({ app }) => {
  const line = SHIPPED.find(([moves, , discs]) => discs === "0" && moves.length < 16);
  await openPuzzle(app, line[0]);
  await expect(app.status).toContainText("Save the game");
  await app.tap(line[1] === "1" ? "7" : "1");
  await expect(app.status).toContainText("Not that one");
  await expect(app.board.locator(".won").first()).toBeAttached();
  await app.button("Retry").tap();
  await expect(app.discs).toHaveCount(line[0].length);
  await app.tap(line[1]);
  await expect(app.status).toContainText("Solved");
  expect((await stored(app)).skill).toBe(9);
});

test("a slower win is called that, and the answer can be shown", async ({ app }) => {
  await openPuzzle(app, "344234646661");
  await app.tap("3");
  await expect(app.status).toContainText(/A slower winThat wins in \d, but there is a win in 2/);
  await app.button("Answer").tap();
  await expect(app.board.locator(".won").first()).toBeAttached();
  await expect(app.status).toContainText("This is the answer");
  await app.button("Show me").tap();
  await app.button("Forward").tap();
  await expect(app.discs).toHaveCount(13);
});

test("a miss still counts after a reload", async ({ app, page }) => {
  await openPuzzle(app, "121212");
  await app.tap("7");
  await expect(app.status).toContainText("Not that one");
  await page.reload();
  await app.tap("1");
  await expect(app.status).toContainText("Solved");
  expect((await stored(app)).skill).toBe(9);
});

test("the daily puzzle follows the local date and builds a streak", async ({ browser, host }) => {
  const boardAt = async (timezoneId, time, visit = async () => {}) => {
    const page = await browser.newPage({ timezoneId });
    const app = new App(page, host.url);
    await page.clock.setFixedTime(time);
    await app.open({ ...settings(), ...progress({ daily: { last_day: 20_830, days: 4 } }) }, "#/puzzles/daily");
    await app.board.waitFor();
    const stacks = await app.stacks();
    await visit(app);
    await page.close();
    return stacks;
  };
  const tokyo = await boardAt("Asia/Tokyo", "2027-01-12T20:00Z", async (app) => {
    await expect(app.page.locator(".top-bar")).toContainText("Streak: 4 days");
    await solveWithHints(app);
    await app.stored("progress");
    await app.page.reload();
    await expect(app.page.locator(".top-bar")).toContainText("Solved today · Streak: 5 days");
    await app.link("Puzzles").click();
    await expect(app.page.getByRole("link", { name: /Daily/ })).toContainText("13 January 2027Streak: 5 days");
  });
  expect(await boardAt("America/Lima", "2027-01-14T03:00Z")).toEqual(tokyo);
  expect(await boardAt("America/Lima", "2027-01-12T20:00Z")).not.toEqual(tokyo);
});

test("practice moves on, and a skipped puzzle does not come back", async ({ app }) => {
  await app.open(settings(), "#/puzzles/practice");
  await solveWithHints(app);
  const solved = await app.stacks();
  await app.button("Next").tap();
  const seen = new Set([String(solved)]);
  for (let skip = 0; skip < 4; skip++) {
    await expect(app.button("Skip")).toBeEnabled();
    seen.add(String(await app.stacks()));
    await app.button("Skip").tap();
  }
  expect(seen.size).toBe(5);
});

test("a puzzle that was just missed can be opened again, and is in Today the next day", async ({ app, page }) => {
  await page.clock.setFixedTime("2027-01-12T12:00Z");
  await openPuzzle(app, WIN_IN_TWO);
  await app.tap("1");
  await expect(app.status).toContainText("Not that one");
  await app.link("Puzzles").tap();
  await app.link("Missed puzzle 1").tap();
  await expect(app.status).toContainText("White to win in 2");
  await app.stored("progress");
  await page.clock.setFixedTime("2027-01-13T12:00Z");
  await app.open({}, "#/puzzles/missed");
  await expect(page.locator(".top-bar")).toContainText("TodayA puzzle that you missed");
  await expect(app.status).toContainText("White to win in 2");
});

test("a puzzle outlasts a reload and the analysis board, whose cost is said first", async ({ app, page }) => {
  await app.open(settings(), "#/puzzles/practice");
  await app.board.waitFor();
  const skipped = await app.stacks();
  await app.button("Skip").tap();
  await expect.poll(() => app.stacks()).not.toEqual(skipped);
  const stacks = await app.stacks();
  await page.reload();
  await expect.poll(() => app.stacks()).toEqual(stacks);
  await app.button("Analysis board").tap();
  await expect(app.dialog).toContainText("counts as missed");
  await app.button("Keep trying").tap();
  expect((await stored(app))?.stumbled ?? {}).toEqual({});
  await app.button("Analysis board").tap();
  await app.button("Look it up").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Analysis board");
  await page.locator(".top-bar .up").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Practice");
  expect(await app.stacks()).toEqual(stacks);
});

test("a daily puzzle whose answer was shown earns no streak, but the easier one does", async ({ app, page }) => {
  await app.open(settings(), "#/puzzles/daily");
  await app.button("Answer").tap();
  await app.records();
  await page.reload();
  await solveWithHints(app);
  await expect(page.locator(".top-bar")).toContainText("Answer seen, so no streak");
  await app.link("Puzzles").tap();
  await app.link(/An easier one/).tap();
  await solveWithHints(app);
  await expect(page.locator(".top-bar")).toContainText("Solved today · Streak: 1 day");
});

test("a theme offers its own puzzles, and one can be shared, opened and pasted", async ({ app, page }) => {
  await app.open(settings(), "#/puzzles");
  await app.link(/Quiet moves/).tap();
  await app.button("Share").tap();
  const link = await app.dialog.getByRole("textbox").inputValue();
  const [moves, , discs] = SHIPPED.find((line) => link.endsWith(`#/puzzle/${line[0]}`) && line[4].endsWith("why-sets-up"));
  await page.goto(`${link}.`);
  await expect(app.status).toContainText(`to win in ${discs}`);
  await app.link("Games").tap();
  await app.button("Paste a game").tap();
  await app.dialog.getByRole("textbox").fill(`Try this one: ${link}!`);
  await app.button("Solve").tap();
  await expect(app.status).toContainText(`to win in ${discs}`);
  await expect(app.discs).toHaveCount(moves.length);
  await page.goto(link.replace(moves, "4444444"));
  await expect(page.locator(".blank")).toContainText("column 4");
});

test("a position from the player's games is put right by any sound move", async ({ app, page }) => {
  await app.open(current({ progress: { queue: { 44: [0, 0, 0, "game"] } } }), "#/puzzles/own");
  await expect(app.status).toContainText("Find a better move for Black");
  await app.tap("4");
  await expect(app.status).toContainText("Yes, that’s it");
  await app.button("Next").tap();
  await expect(page.locator(".top-bar")).toContainText("Step 1 of");
});

test("following the hints wins against Perfect, but does not meet the challenge", async ({ app, page }) => {
  await app.open({ ...round({ level: "perfect" }), ...settings() });
  while (!(await app.status.innerText()).includes("You win")) {
    await expect(app.button("Hint")).toBeEnabled();
    await page.keyboard.press("h");
    await expect(app.status).toContainText("Another hint");
    await page.keyboard.press("h");
    await app.board.locator(".best").tap();
    await expect(app.status).toContainText(/White dropped.*Your turn|You win/);
  }
  expect((await stored(app))?.lessons ?? {}).toEqual({});
});
