// How long a player waits for Hard, Perfect, a hint and a review, over 100 varied games.

import { workerOf } from "../../tests/e2e/support/engine.js";
import { random } from "../../tests/e2e/support/random.js";
import { percentile, report, withApp } from "./harness.js";

const GAMES = Number(process.argv[2] ?? 100);
/** A person is stood in for by one of these, drawn afresh for each move. */
const PEOPLE = [["easy"], ["easy", "medium"], ["medium"], ["easy", "medium", "hard", "hard"], ["medium", "hard"]];

const NUMBERS = { easy: 3, medium: 11, hard: 16, perfect: 20 };

const text = (moves) => moves || "-";

async function play(worker, level, seed) {
  const [pick, computer] = [random(seed), seed % 2];
  const game = { moves: "", computer, waits: [] };
  await worker.restart();
  for (;;) {
    const isComputer = game.moves.length % 2 === computer;
    const { reply, ms } = await worker.ask({ Move: [text(game.moves), NUMBERS[isComputer ? level : pick(PEOPLE[seed % PEOPLE.length])], seed] });
    if (!reply.Move) return game;
    if (isComputer) game.waits.push(ms);
    game.moves += reply.Move;
  }
}

/** From a cold start, the loading of the book included. */
async function review(worker, { moves }) {
  let { ms: wait } = await worker.restart();
  const scores = [];
  for (let discs = moves.length; discs >= 0; discs--) {
    const { reply, ms } = await worker.ask({ Score: text(moves.slice(0, discs)) });
    scores.unshift(reply.Score);
    wait += ms;
  }
  return { wait, scores };
}

/** On each of the person's turns. */
async function hints(worker, { moves, computer }) {
  await worker.restart();
  const waits = [];
  for (let discs = 1 - computer; discs < moves.length; discs += 2) waits.push((await worker.ask({ Explanation: text(moves.slice(0, discs)) })).ms);
  return waits;
}

await withApp(async (context) => {
  const worker = await workerOf(context);
  const waits = { perfect: [], hard: [], hint: [], review: [] };
  let [worsened, unwon] = [0, 0];
  for (let seed = 0; seed < GAMES; seed++) {
    const [perfect, hard] = [await play(worker, "perfect", seed), await play(worker, "hard", seed)];
    const { wait, scores } = await review(worker, perfect);
    waits.perfect.push(...perfect.waits);
    waits.hard.push(...hard.waits);
    waits.review.push(wait, (await review(worker, hard)).wait);
    waits.hint.push(...(await hints(worker, hard)));
    worsened += scores.filter((score, discs) => discs % 2 === perfect.computer && -scores[discs + 1] < score).length;
    unwon += perfect.computer === 0 && perfect.moves.length % 2 === 0;
  }
  for (const [name, percent, budget] of [
    ["perfect", 95, 500],
    ["perfect", 100, 3000],
    ["hard", 95, 300],
    ["hint", 95, 500],
    ["review", 50, 2000],
    ["review", 100, 8000],
  ]) {
    report(`${name}, percentile ${percent} of ${waits[name].length}`, percentile(waits[name], percent), budget, " ms");
  }
  report("moves by which Perfect lowered its score", worsened, 0);
  report("games that Perfect did not win as Black", unwon, 0);

  await worker.restart({ book: false });
  const gaps = await worker.gaps({ Score: "-" });
  report(`longest wait to stop a search, of ${gaps.length}`, Math.max(...gaps), 50, " ms");
});
