// How long the fours that are enough take in Chromium, after the hint's move has arrived.
// Usage: scripts/bench fours

import { workerOf } from "../../tests/e2e/support/engine.js";
import { percentile, report, withApp } from "./harness.js";

const GAMES = 60;
const FEWEST_DISCS = 14;
/** A longer line than this cannot be followed by eye. */
const SHORT_LINE = 11;

await withApp(async (context) => {
  const worker = await workerOf(context);
  await worker.restart();
  const times = [];
  for (let seed = 0; seed < GAMES; seed++) {
    const levels = [5 + (seed % 10), 5 + ((seed * 3) % 10)];
    let moves = `${2 + (seed % 5)}${2 + (Math.floor(seed / 5) % 5)}`;
    for (;;) {
      if (moves.length >= FEWEST_DISCS && (moves.length + seed) % 3 === 0) {
        const first = (await worker.ask({ Explanation: moves })).reply.Explanation;
        if (first?.score && first.line.drops.length > SHORT_LINE) {
          const { reply, ms } = await worker.ask({ Deeper: [moves, first, []] });
          if (reply.Explanation.fours) times.push(ms);
        }
      }
      const column = (await worker.ask({ Move: [moves, levels[moves.length % 2], seed] })).reply.Move;
      if (!column) break;
      moves += column;
    }
  }
  console.log(`${times.length} sets, in ${percentile(times, 50).toFixed(0)} ms at the median and ${percentile(times, 100).toFixed(0)} ms at most`);
  report("90% of sets arrive within", percentile(times, 90), 1000, " ms");
});
