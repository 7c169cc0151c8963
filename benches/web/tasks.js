// The longest task on the page's thread, on each screen, with ten thousand past games.
// Usage: scripts/bench tasks [GAMES]

import { DRAWN, LOST, WON, library, round } from "../../tests/e2e/support/records.js";
import { percentile, report, withApp } from "./harness.js";

/** Long enough for whatever a step sets going to end. */
const SETTLE_MS = 2500;
const GAMES = Number(process.argv[2] ?? 10_000);
const TRIES = 3;
const SCREENS = [`game/${LOST}`, "analysis/4453", "puzzles", "puzzles/daily", "learn", "learn/openings/session", "today", "settings"];

const games = Array.from({ length: GAMES }, (_, index) => ({
  moves: [DRAWN, WON, LOST][index % 3],
  level: index % 5 ? 1 + (index % 20) : null,
  names: [`Player ${index % 7}`, `Friend ${index % 11}`],
}));

/** Each step's longest task in each try. @type {Record<string, number[]>} */
const longest = {};

async function visit({ app, page }) {
  const browser = page.context().browser();

  /** A trace has the length of every task, where the page itself hears only of those over 50 ms. */
  async function step(name, act) {
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
    await act();
    await page.waitForTimeout(SETTLE_MS);
    const { traceEvents: events } = JSON.parse(await browser.stopTracing());
    const threads = events.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`);
    const tasks = events.filter(({ name, dur, pid, tid }) => name === "RunTask" && dur && threads.includes(`${pid} ${tid}`));
    (longest[name] ??= []).push(tasks.reduce((most, task) => Math.max(most, task.dur), 0) / 1000);
  }

  await app.open({ ...round({ moves: "121212", level: "easy" }), ...library(games) });
  await page.waitForTimeout(SETTLE_MS);
  await step("the start", () => page.reload());
  await step("a win", () => page.keyboard.press("1"));
  await step("a rematch", () => page.keyboard.press("Enter"));
  await step("a hint", () => page.keyboard.press("h"));
  await step("New game", () => app.button("New game").tap());
  await page.keyboard.press("Escape");
  await step("Games", () => app.link("Games").tap());
  for (const screen of SCREENS) await step(screen, () => page.evaluate((screen) => (location.hash = `#/${screen}`), screen));
  const download = page.waitForEvent("download");
  await step("Export", () => app.button("Export").tap());
  const file = await (await download).path();
  await app.button("Erase my data").tap();
  await step("Erase", () => app.button("Erase everything").tap());
  await step("Import", async () => {
    await page.locator("input.file").setInputFiles(file);
    await page.getByText("Imported, with").waitFor();
  });
}

for (let tried = 0; tried < TRIES; tried++) await withApp(visit);
for (const [name, times] of Object.entries(longest)) report(name, percentile(times, 50), 50, " ms");
