import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { expect, test } from "./support/display.js";
import { random, trials } from "./support/random.js";
import { round } from "./support/records.js";

const PROGRAM = process.env.DESKTOP_APP ?? resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/four-in-a-row");
const DATA = ".local/share/four-in-a-row";
const SLOW_START = { timeout: 60_000 };
/** Columns 1, 2, 6 and 7 have one free cell each, so a key that arrives twice drops one disc. */
const BRIM = "11111222226666677777";

function storedMoves(display) {
  const file = join(display.home, DATA, "round.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).round.moves : "-";
}

async function launch(display) {
  const app = display.start(PROGRAM);
  let window;
  // The search also fails if any window goes away while it runs.
  await expect(() => {
    window = display.xdotool("search", "--all", "--onlyvisible", "--pid", app.pid, "--name", "^Four in a Row$");
    display.xdotool("windowfocus", window);
  }).toPass(SLOW_START);
  return { app, window };
}

/** Repeats the input until it is stored, since nothing tells when the window is ready for it. */
async function playUntil(display, pattern, ...input) {
  const attempt = () => {
    if (!pattern.test(storedMoves(display))) display.xdotool(...input);
    return storedMoves(display);
  };
  await expect.poll(attempt, { ...SLOW_START, intervals: [1000] }).toMatch(pattern);
}

function plant(display, { round }) {
  mkdirSync(join(display.home, DATA), { recursive: true });
  writeFileSync(join(display.home, DATA, "round.json"), JSON.stringify(round));
}

test("the desktop window plays, is killed, and finds the round again", async ({ display }) => {
  const first = await launch(display);
  await playUntil(display, /^1/, "mousemove", "--window", first.window, 150, 400, "click", 1);
  await expect.poll(() => storedMoves(display).length % 2, SLOW_START).toBe(0);
  await playUntil(display, /^(..)+7/, "key", 7);
  await display.kill(first.app);
  const before = storedMoves(display);

  await launch(display);
  await playUntil(display, new RegExp(`^(?=${before})(..){${Math.ceil(before.length / 2)}}4`), "key", 4);
});

test("killed in a burst of moves, the desktop app keeps every one that it stored", async ({ display }) => {
  test.setTimeout(0);
  const pick = random(3);
  for (let kill = 0; kill < trials("DESKTOP_KILLS", 1); kill++) {
    plant(display, round({ moves: BRIM }));
    const first = await launch(display);
    await playUntil(display, new RegExp(`^${BRIM}1$`), "key", 1);
    // One more move, and its undo, race with the kill.
    display.xdotool("key", "--delay", pick([0, 5, 20, 50]), 2, "u", 2);
    await display.kill(first.app);
    const left = storedMoves(display);
    expect([`${BRIM}1`, `${BRIM}12`]).toContain(left);

    const second = await launch(display);
    await playUntil(display, new RegExp(`^${left}7$`), "key", 7);
    await display.kill(second.app);
  }
  expect(readdirSync(join(display.home, DATA)).filter((name) => name.includes("unreadable"))).toEqual([]);
});

test("two desktop windows take turns in one round", async ({ display }) => {
  plant(display, round({ moves: BRIM }));
  const windows = [await launch(display), await launch(display)];
  let moves = BRIM;
  for (const [index, column] of [..."1267"].entries()) {
    const { window } = windows[index % 2];
    moves += column;
    await playUntil(display, new RegExp(`^${moves}$`), "windowraise", window, "windowfocus", window, "key", column);
  }
});
