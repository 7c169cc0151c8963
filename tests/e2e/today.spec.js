// Today, the path, and the game against Perfect.

import { LOST, current, library, progress, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const [NOON, NEXT_NOON] = ["2027-01-12T12:00Z", "2027-01-13T12:00Z"];
const DAY = 20_830;
/** Both of Black's drops in column 7 of the game 41417171 are errors. */
const BEFORE_A_SEVEN = expect.stringMatching(/^4141(71)?$/);

test.use({ timezoneId: "UTC" });

const todayLink = (page) => page.getByRole("link", { name: /^Today/ });
const bar = (page) => page.locator(".top-bar");
const stored = async (app) => JSON.parse(await app.stored("progress"));

async function answer(app, keys) {
  for (const key of keys) {
    await expect(app.status).toContainText("to move");
    await app.page.keyboard.press(key);
    await app.button("Next").tap();
  }
}

test("Today resumes where it was left, ends with what was gained, and starts a streak", async ({ app, page }) => {
  await page.clock.setFixedTime(NOON);
  await app.open(settings(), "#/learn");
  await expect(todayLink(page)).toContainText("Day 12 lessons · 3 puzzlesStart");
  await todayLink(page).tap();
  await answer(app, "1454" + "4");
  await app.records();
  await page.reload();
  await expect(bar(page)).toContainText("TodayThe centre · Step 2 of 2");
  await expect(page.getByRole("progressbar", { name: "1 of 5 done" })).toBeVisible();
  await answer(app, "4");
  for (const done of [2, 3, 4]) {
    await expect(page.getByRole("progressbar", { name: `${done} of 5 done` })).toBeVisible();
    await expect(app.button("Next")).toBeDisabled();
    await app.button("Answer").tap();
    await app.button("Next").tap();
  }
  await expect(app.status).toContainText(/Done for todayStreak: 1 day.*Lesson learnt: The centreWhat you missed will come back/);
  await app.link("Learn").tap();
  await expect(todayLink(page)).toContainText("Done for today");

  await app.records();
  await page.clock.setFixedTime(NEXT_NOON);
  await page.reload();
  await expect(todayLink(page)).toContainText("Day 23 positions to put right · 2 lessons");
});

test("the next morning has a fresh board, and Today asks where yesterday's game was lost", async ({ app, page }) => {
  await page.clock.setFixedTime(NOON);
  await app.open({ ...settings(), ...round({ moves: "414171", level: "hard", started: 1_799_700_000 }) });
  await expect(todayLink(page)).toHaveCount(0);
  await app.tap("7");
  await expect(app.status).toContainText("wins");
  await app.records();
  await page.reload();
  await expect(app.status).toContainText("wins");

  await page.clock.setFixedTime(NEXT_NOON);
  await page.reload();
  await expect(todayLink(page)).toHaveText("Today: 5 minutes · day 1");
  await expect(app.discs).toHaveCount(0);
  expect(await app.games()).toHaveLength(1);
  await todayLink(page).tap();
  await expect(bar(page)).toContainText("From your games");
  await expect(app.status).toContainText("Find a better move for Black");
  await app.tap("7");
  await expect(app.status).toContainText("Not that one");
  expect(Object.keys((await stored(app)).queue)).toEqual([BEFORE_A_SEVEN]);
});

test("a review says that its position comes back, but not of two people's game or a pasted one", async ({ app, page }) => {
  await page.clock.setFixedTime(NOON);
  const games = [{ moves: "41417171", day: DAY }, { moves: LOST, level: null, day: DAY }];
  for (const [moves, cards] of [["34447547314456576", 0], [LOST, 0], ["41417171", 1]]) {
    await app.open({ ...settings(), ...library(games) }, `#/game/${moves}`);
    const end = page.getByRole("heading", { name: "Next time" });
    while (!(await end.isVisible())) await app.button("Next").tap();
    await expect(app.link("This position comes back From tomorrow, in Today")).toHaveCount(cards);
  }
  expect(Object.keys((await stored(app)).queue)).toEqual([BEFORE_A_SEVEN]);
});

test("the player's games tick what they show and put first what costs them", async ({ app, page }) => {
  await page.clock.setFixedTime(NOON);
  await app.open(library(Array(3).fill({ moves: "6344233655", day: DAY })), "#/learn");
  await expect(page.locator(".path li").first()).toHaveText("The cell under a threatIt cost you 3 games");
  await expect(page.getByRole("link", { name: /Make four, block three/ })).toContainText("Shown in your games");
  await todayLink(page).tap();
  await expect(bar(page)).toContainText("The cell under a threat");
  await app.link("Learn").tap();
  await app.link("Rules and tips").tap();
  await expect(page.getByRole("heading", { name: "Five tips" })).toBeVisible();
});

test("Beat Perfect counts the moves held, queues the slip, and leaves the level alone", async ({ app, page }) => {
  await app.open(settings(), "#/learn/challenge");
  await expect(app.status).toContainText("Black can force a win");
  await app.tap("4");
  await expect(app.status).toContainText("held the win for 1 move");
  await app.records();
  await page.reload();
  await expect(app.status).toContainText("held the win for 1 move");
  await app.tap("1");
  await expect(app.status).toContainText("The win held for 1 move");
  await expect(page.locator(".hold")).toHaveText("Your best so far");
  await app.button("Try again").tap();
  await app.tap("4");
  await expect(app.status).toContainText("held the win for 2 moves");
  await expect(page.locator(".hold")).toContainText("this is practice");
  const { best_hold, queue } = await stored(app);
  expect([best_hold, Object.keys(queue)]).toEqual([1, ["44"]]);

  await app.button("Start again").tap();
  await expect(app.discs).toHaveCount(0);
  await app.tap("1");
  await app.button("Play on").tap();
  await expect(app.status).toContainText("Your turn");
  expect(await app.round()).toMatchObject({ preset: 1, opponent: { computer: 20 } });
  await app.link("Learn").tap();
  await expect(page.getByRole("link", { name: /^Beat Perfect/ })).toContainText("Your best: the win held for 1 move");
});

test("in Today the first slip against Perfect ends the attempt", async ({ app, page }) => {
  await page.clock.setFixedTime(NOON);
  await app.open({ ...settings(), ...current({ progress: { today: [DAY, 0, ["challenge"]] } }) }, "#/today");
  await expect(app.button("Next")).toBeDisabled();
  await app.tap("1");
  await app.button("Next").tap();
  await expect(app.status).toContainText("Done for today");
});

test("a daily puzzle that is left open overnight gives way to the new day's", async ({ app, page }) => {
  await page.clock.install({ time: "2027-01-12T23:00Z" });
  await app.open({ ...settings(), ...progress({ daily: { last_day: DAY, days: 2 } }) }, "#/puzzles/daily");
  await app.board.waitFor();
  const yesterdays = await app.stacks();
  await page.clock.fastForward("02:00:00");
  await expect.poll(() => app.stacks()).not.toEqual(yesterdays);
});
