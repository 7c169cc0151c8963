// The solver in Chromium against the native one: same positions, no book, the table kept.
// They take turns, and each position's fastest time counts.
// Usage: scripts/bench solver FOUR_ENGINE POSITIONS

import { execFileSync } from "node:child_process";

import { workerOf } from "../../tests/e2e/support/engine.js";
import { report, withApp } from "./harness.js";

const TRIES = 5;
const [engine, file] = process.argv.slice(2);
if (!file) throw new Error("name the four-engine program and a file of positions");

/** @param {number[][]} tries */
const fastestInAll = (tries) => tries[0].reduce((sum, _, index) => sum + Math.min(...tries.map((times) => times[index])), 0);

await withApp(async (context) => {
  const worker = await workerOf(context);
  const [native, web] = [[], []];
  let wrong = 0;
  while (web.length < TRIES) {
    const lines = execFileSync(engine, ["solve", "--no-book", file], { encoding: "utf8" }).trim().split("\n");
    const answers = lines.map((line) => line.split(" "));
    native.push(answers.map(([, , , microseconds]) => microseconds / 1000));

    await worker.restart({ book: false });
    const times = [];
    for (const [moves, score] of answers) {
      const { reply, ms } = await worker.ask({ Score: moves });
      times.push(ms);
      wrong += reply.Score !== Number(score);
    }
    web.push(times);
  }
  const [webMs, nativeMs] = [fastestInAll(web), fastestInAll(native)];
  report("scores that differ", wrong, 0);
  report(`${webMs.toFixed(0)} ms in Chromium against ${nativeMs.toFixed(0)} ms`, (100 * webMs) / nativeMs, 150, "%");
});
