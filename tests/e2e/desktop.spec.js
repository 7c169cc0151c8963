import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { expect, test } from "./support/display.js";

const PROGRAM = process.env.DESKTOP_APP ?? resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/four-in-a-row");
const SLOW_START = { timeout: 60_000 };

function storedMoves(display) {
  const file = join(display.home, ".local/share/four-in-a-row/round.json");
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
