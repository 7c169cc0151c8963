import { readFileSync } from "node:fs";

import { App } from "./support/app.js";
import { current, progress, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const SHIPPED = readFileSync("assets/puzzles.tsv", "utf8").trim().split("\n").map((line) => line.split("\t"));
const WIN_IN_TWO = "4653466454556\t3\t2\t17\tdouble";

const stored = async (app) => JSON.parse(await app.stored("progress"));

function openPuzzle(app, line) {
  return app.open({ ...progress({ own: [line] }), ...settings(), ...round({ moves: "77" }) }, "#/puzzles/own");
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
  const { finished, own } = await stored(app);
  expect([Object.keys(finished), Object.keys(own)]).toEqual([["4653466454556"], []]);
  expect(await app.moves()).toBe("77");
});

test("a save ends on the saving move, and a wrong move is refuted on the board", async ({ app }) => {
  const line = SHIPPED.find(([moves, , discs]) => discs === "0" && moves.length < 16);
  await openPuzzle(app, line.join("\t"));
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
  await openPuzzle(app, "344234646661\t5\t2\t17\tstacked");
  await app.tap("3");
  await expect(app.status).toContainText(/A slower winThat wins in \d, but there is a win in 2/);
  await app.button("Answer").tap();
  await expect(app.board.locator(".won").first()).toBeAttached();
  await expect(app.status).toContainText("This is the answer");
  await app.button("Back").tap();
  await expect(app.discs).toHaveCount(14);
});

test("a miss still counts after a reload", async ({ app, page }) => {
  await openPuzzle(app, "121212\t1\t1\t17\tfinish");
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

test("a puzzle of one's own that is skipped after a miss stays, and is a missed one the next day", async ({ app, page }) => {
  await page.clock.setFixedTime("2027-01-12T12:00Z");
  await openPuzzle(app, WIN_IN_TWO);
  await app.tap("1");
  await expect(app.status).toContainText("Not that one");
  await app.button("Skip").tap();
  await expect(app.link(/From your games/)).toContainText("1 waiting");
  await expect(app.link(/Missed puzzles/)).toContainText("None waitingComing back on a later day: 1");
  await app.stored("progress");
  await page.clock.setFixedTime("2027-01-13T12:00Z");
  await page.reload();
  await app.link(/Missed puzzles.*1 waiting/).tap();
  await expect(app.status).toContainText("White to win in 2");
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

test("a reviewed mistake that makes no puzzle comes back as a drill", async ({ app }) => {
  await app.open(current({ progress: { mistakes: { 44: [0, 0, 0] } } }), "#/puzzles");
  await app.link(/From your games.*1 waiting/).tap();
  await expect(app.status).toContainText("Find a better move for Black");
  await app.tap("4");
  await expect(app.status).toContainText("Yes, that’s it");
  await app.button("Next").tap();
  await expect(app.link(/From your games/)).toContainText("None waiting");
});

test("the challenge is met by following the hints", async ({ app, page }) => {
  await app.open({ ...round({ level: "perfect" }), ...settings() });
  while (!(await app.status.innerText()).includes("You win")) {
    await expect(app.button("Hint")).toBeEnabled();
    await page.keyboard.press("h");
    await expect(app.status).toContainText("Another hint");
    await page.keyboard.press("h");
    await app.board.locator(".best").tap();
    await expect(app.status).toContainText(/Your turnWhite dropped|You win/);
  }
  expect((await stored(app)).lessons).toEqual({ challenge: true });
});
