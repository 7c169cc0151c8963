// How long a player waits for a level's move, a hint and a review, over varied games.
// The release feb13c7 answers for the same positions, turn about, as the baseline.

import { workerOf } from "../../tests/e2e/support/engine.js";
import { random } from "../../tests/e2e/support/random.js";
import { messages } from "../../tests/e2e/support/words.js";
import { percentile, report, withApp } from "./harness.js";

const GAMES = Number(process.argv[2] ?? 20);
const TRIES = 3;
/** A person is stood in for by one of these, drawn afresh for each move. */
const PEOPLE = [["easy"], ["easy", "medium"], ["medium"], ["easy", "medium", "hard", "hard"], ["medium", "hard"]];

const NUMBERS = { easy: 3, medium: 11, hard: 16, perfect: 20 };
const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);
const PENDING = messages("en").find(([, id]) => id === "review-pending")[2];

const text = (moves) => moves || "-";

async function play(worker, level, seed) {
  const [pick, computer] = [random(seed), seed % 2];
  const game = { moves: "", computer, waits: [] };
  await worker.restart();
  for (;;) {
    const isComputer = game.moves.length % 2 === computer;
    const { reply, ms } = await worker.ask({ Move: [text(game.moves), isComputer ? level : NUMBERS[pick(PEOPLE[seed % PEOPLE.length])], seed] });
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

/** From opening a game's review in a fresh page, which has no worker yet, until it explains a moment. */
async function firstMoment({ app, page }, { moves }) {
  await app.open({}, "#/games");
  const open = ([moves, pending]) =>
    new Promise((explained) => {
      const start = performance.now();
      new MutationObserver(() => {
        const isSummarised = document.querySelector(".graph .curve");
        if (isSummarised && document.querySelector(".message-title").textContent !== pending) explained(performance.now() - start);
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
      location.hash = `#/game/${moves}`;
    });
  return page.evaluate(open, [moves, PENDING]);
}

/** On each of the person's turns, from a fresh worker. */
async function hints(worker, { moves, computer }) {
  await worker.restart();
  const waits = [];
  for (let discs = 1 - computer; discs < moves.length; discs += 2) waits.push((await worker.ask({ Explanation: text(moves.slice(0, discs)) })).ms);
  return waits;
}

/** Each worker's hints. The fastest of a few tries counts, as other work only ever adds time. */
async function hintsTurnAbout(workers, game) {
  const tries = workers.map(() => []);
  for (let round = 0; round < TRIES; round++) {
    for (const [index, worker] of workers.entries()) tries[index].push(await hints(worker, game));
  }
  return tries.map((all) => all[0].map((_, turn) => Math.min(...all.map((waits) => waits[turn]))));
}

/** The MiB of one worker that has used every table: it plays, proves hints and reviews. */
async function memory(worker, games) {
  await worker.restart();
  for (const { moves } of games) {
    for (let discs = 0; discs < moves.length; discs += 5) {
      const before = text(moves.slice(0, discs));
      await worker.ask({ Move: [before, NUMBERS.hard, 0] });
      await worker.ask({ Deeper: [before, (await worker.ask({ Explanation: before })).reply.Explanation, []] });
    }
    await worker.ask({ Summary: [moves, { level: NUMBERS.medium, computer: NUMBERS.hard, learner: "black", preset: 0 }] });
  }
  return worker.mebibytes();
}

async function measure(context, released) {
  const [worker, baseline] = [await workerOf(context), await workerOf(released)];
  const [games, moves] = [[], Object.fromEntries(LEVELS.map((level) => [level, []]))];
  const waits = { hints: [], releasedHints: [], verdicts: [], releasedVerdicts: [], moments: [] };
  let [worsened, unwon] = [0, 0];
  for (let seed = 0; seed < GAMES; seed++) {
    const [perfect, hard] = [await play(worker, NUMBERS.perfect, seed), await play(worker, NUMBERS.hard, seed)];
    games.push(perfect, hard);
    for (const level of LEVELS) {
      const game = { [NUMBERS.perfect]: perfect, [NUMBERS.hard]: hard }[level] ?? (await play(worker, level, seed));
      moves[level].push(...game.waits);
    }
    const [ours, theirs] = await hintsTurnAbout([worker, baseline], hard);
    waits.hints.push(...ours);
    waits.releasedHints.push(...theirs);
    const { wait, scores } = await review(worker, perfect);
    waits.verdicts.push(wait, (await review(worker, hard)).wait);
    worsened += scores.filter((score, discs) => discs % 2 === perfect.computer && -scores[discs + 1] < score).length;
    unwon += perfect.computer === 0 && perfect.moves.length % 2 === 0;
  }
  const mebibytes = await memory(worker, games);
  await worker.restart({ book: false });
  const gaps = await worker.gaps({ Score: "-" });
  for (const game of games) {
    waits.moments.push(await firstMoment(context, game));
    waits.releasedVerdicts.push((await review(baseline, game)).wait);
  }

  const [releasedHint, releasedVerdicts] = [percentile(waits.releasedHints, 95), percentile(waits.releasedVerdicts, 50)];
  console.log(`     baseline: a hint, percentile 95: ${releasedHint.toFixed(1)} ms; a game's verdicts, median: ${releasedVerdicts.toFixed(1)} ms`);
  const reportWait = (name, times, percent, budget) => report(`${name}, percentile ${percent} of ${times.length}`, percentile(times, percent), budget, " ms");
  const answerBudget = Math.max(100, 4 * releasedHint);
  for (const level of LEVELS) reportWait(`a move by level ${level}`, moves[level], 95, answerBudget);
  reportWait("a move by any level", Object.values(moves).flat(), 100, 3000);
  reportWait("a hint with its reason and line", waits.hints, 95, 0.75 * releasedHint);
  reportWait("a review's first explained moment", waits.moments, 50, Math.max(500, 5 * releasedVerdicts));
  reportWait("a game's verdicts", waits.verdicts, 100, 8000);
  reportWait("the wait to stop a search", gaps, 100, 50);
  report("the worker's memory", mebibytes, 16, " MiB");
  report("moves by which Perfect lowered its score", worsened, 0);
  report("games that Perfect did not win as Black", unwon, 0);
}

if (!process.env.RELEASED_SITE) throw new Error("RELEASED_SITE must name the site of feb13c7: run scripts/bench waits");
await withApp((context) => withApp((released) => measure(context, released), { folder: process.env.RELEASED_SITE }));
