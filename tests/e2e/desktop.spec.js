import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { expect, test } from "./support/display.js";
import { random, trials } from "./support/random.js";
import { DRAWN, round } from "./support/records.js";

const PROGRAM = process.env.DESKTOP_APP ?? resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/four-in-a-row");
const DATA = ".local/share/four-in-a-row";
const SLOW_START = { timeout: 60_000 };

function storedMoves(display) {
  const file = join(display.home, DATA, "round.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).round.moves : "-";
}

function launch(display) {
  const app = display.start(PROGRAM);
  const window = display.xdotool("search", "--sync", "--all", "--onlyvisible", "--pid", app.pid, "--name", "^Four in a Row$");
  display.xdotool("windowfocus", window);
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
  const first = launch(display);
  await playUntil(display, /^1/, "mousemove", "--window", first.window, 150, 400, "click", 1);
  await expect.poll(() => storedMoves(display).length % 2, SLOW_START).toBe(0);
  await playUntil(display, /^(..)+7/, "key", 7);
  await display.kill(first.app);
  const before = storedMoves(display);

  launch(display);
  await playUntil(display, new RegExp(`^(?=${before})(..){${Math.ceil(before.length / 2)}}4`), "key", 4);
});

test("killed in a burst of moves, the desktop app keeps every one that it stored", async ({ display }) => {
  test.setTimeout(0);
  const pick = random(3);
  plant(display, round());
  for (let kill = 0; kill < trials("DESKTOP_KILLS", 1); kill++) {
    const before = storedMoves(display).replace("-", "");
    const { app } = launch(display);
    await playUntil(display, new RegExp(`^${DRAWN.slice(0, before.length + 1)}$`), "key", DRAWN[before.length]);
    // One more move, and its undo, race with the kill.
    display.xdotool("key", "--delay", pick([0, 5, 20, 50]), DRAWN[before.length + 1], "u", DRAWN[before.length + 1]);
    await display.kill(app);
    expect([1, 2].map((more) => DRAWN.slice(0, before.length + more))).toContain(storedMoves(display));
  }
  expect(readdirSync(join(display.home, DATA)).filter((name) => name.includes("unreadable"))).toEqual([]);
});

test("two desktop windows take turns in one round", async ({ display }) => {
  plant(display, round());
  const windows = [launch(display).window, launch(display).window];
  for (const [index, column] of [..."4453"].entries()) {
    await playUntil(display, new RegExp(`^${"4453".slice(0, index + 1)}$`), "windowraise", windows[index % 2], "windowfocus", windows[index % 2], "key", column);
  }
});
