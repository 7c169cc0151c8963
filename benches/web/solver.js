// The solver in Chromium against the native one: same positions, no book, the table kept.
// Usage: scripts/bench solver FOUR_ENGINE POSITIONS

import { execFileSync } from "node:child_process";

import { workerOf } from "../../tests/e2e/support/engine.js";
import { report, withApp } from "./harness.js";

const [engine, file] = process.argv.slice(2);
if (!file) throw new Error("name the four-engine program and a file of positions");

const lines = execFileSync(engine, ["solve", "--no-book", file], { encoding: "utf8" }).trim().split("\n");
const answers = lines.map((line) => line.split(" "));
const nativeMs = answers.reduce((sum, [, , , microseconds]) => sum + microseconds / 1000, 0);

await withApp(async (context) => {
  const worker = await workerOf(context);
  await worker.restart({ book: false });
  let [webMs, wrong] = [0, 0];
  for (const [moves, score] of answers) {
    const { reply, ms } = await worker.ask({ Score: moves });
    webMs += ms;
    wrong += reply.Score !== Number(score);
  }
  report("scores that differ", wrong, 0);
  report(`${webMs.toFixed(0)} ms in Chromium against ${nativeMs.toFixed(0)} ms`, (100 * webMs) / nativeMs, 150, "%");
});
