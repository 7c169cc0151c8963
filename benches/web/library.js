// What ten thousand past games add to the start and to a move, beside the same with none.

import { DRAWN, library, round } from "../../tests/e2e/support/records.js";
import { percentile, report, withApp } from "./harness.js";

const STARTS = 15;

function timeStartAndMoves() {
  window.times = { moves: [], stores: [] };
  new MutationObserver(() => {
    if (document.querySelector(".columns.open")) window.times.start ??= performance.now();
  }).observe(document, { subtree: true, childList: true });

  /** The page's work on a move, and how long it is until the move is on disk. */
  window.move = async (number) => {
    const [start, discs] = [performance.now(), document.querySelectorAll(".disc").length];
    document.querySelectorAll(".column")[number - 1].dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    while (document.querySelectorAll(".disc").length === discs) await scheduler.yield();
    window.times.moves.push(performance.now() - start);
    await new Promise((stored) => (new BroadcastChannel("four-in-a-row").onmessage = stored));
    window.times.stores.push(performance.now() - start);
  };
}

function measure(games) {
  return withApp(async ({ app, page }) => {
    await app.open({ ...round(), ...library(Array(games).fill({ moves: DRAWN })) }, "#/games");
    await page.getByRole("heading", { name: "Games", exact: true }).waitFor();
    await app.link("Play").tap();
    await page.addInitScript(timeStartAndMoves);
    const starts = [];
    for (let start = 0; start < STARTS; start++) {
      await page.reload();
      starts.push(await (await page.waitForFunction(() => window.times.start)).jsonValue());
      await page.waitForTimeout(1500);
    }
    for (const number of DRAWN.slice(0, -1)) {
      await page.evaluate((number) => window.move(number), number);
      await page.waitForTimeout(200);
    }
    return { starts, ...(await page.evaluate(() => window.times)) };
  });
}

const [none, many] = [await measure(0), await measure(10_000)];
for (const [name, key] of [["the start", "starts"], ["a move", "moves"], ["storing a move", "stores"]]) {
  const [base, loaded] = [none, many].map((times) => percentile(times[key], 50));
  report(`${name} with 10,000 games, median ${loaded.toFixed(1)} ms against ${base.toFixed(1)}`, loaded / base, 1.2, "×");
}
report("the slowest move to reach the disk", Math.max(...none.stores, ...many.stores), 500, " ms");
