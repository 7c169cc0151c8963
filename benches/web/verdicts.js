// How long a lost game's result waits for its verdict in Chromium. Each game opens in a fresh page
// with the computer about to win, so the book is not loaded yet.
// Usage: scripts/bench verdicts

import { workerOf } from "../../tests/e2e/support/engine.js";
import { round } from "../../tests/e2e/support/records.js";
import { percentile, report, withApp } from "./harness.js";

const LOSSES_A_LEVEL = Number(process.argv[2] ?? 4);

function timeTheVerdict() {
  let shown = 0;
  window.verdictWait = new Promise((told) => {
    new MutationObserver(() => {
      if (!shown && document.querySelector(".result")) shown = performance.now();
      if (document.querySelector(".verdict span")?.textContent) told(performance.now() - shown);
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
}

async function lossesTo(worker, level) {
  const losses = [];
  for (let seed = 0; losses.length < LOSSES_A_LEVEL; seed++) {
    const [own, ownLevel] = [seed % 2, Math.min(Math.max(level - 2, 1), 11)];
    let moves = "";
    for (;;) {
      const { reply } = await worker.ask({ Move: [moves || "-", moves.length % 2 === own ? ownLevel : level, seed] });
      if (!reply.Move) break;
      moves += reply.Move;
    }
    if (moves.length < 42 && moves.length % 2 === own) losses.push({ moves, level, you: own ? "white" : "black", seed });
  }
  return losses;
}

const losses = await withApp(async (context) => {
  const [worker, all] = [await workerOf(context), []];
  await worker.restart();
  for (let level = 2; level <= 16; level++) all.push(...(await lossesTo(worker, level)));
  return all;
});
await withApp(async ({ app, page }) => {
  await page.addInitScript(timeTheVerdict);
  const waits = [];
  for (const loss of losses) {
    await app.open(round({ ...loss, moves: loss.moves.slice(0, -1) }));
    waits.push(await page.evaluate(() => window.verdictWait));
  }
  console.log(`${waits.filter((wait) => wait < 1).length} of ${waits.length} came with the result, and the slowest took ${percentile(waits, 100).toFixed(0)} ms`);
  report("the median wait for a verdict", percentile(waits, 50), 300, " ms");
});
