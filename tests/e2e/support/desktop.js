// The desktop app in a real window, seen through its files.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { expect } from "./test.js";

export const PROGRAM = process.env.DESKTOP_APP ?? resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/four-in-a-row");
export const DATA = ".local/share/four-in-a-row";
export const SLOW_START = { timeout: 60_000 };
/** Columns 1, 2, 6 and 7 have one free cell each, so a key that arrives twice drops one disc. */
export const BRIM = "11111222226666677777";

/** The record with the live round, in the current format or else in version 1. */
function stored(display) {
  const file = ["records/play.json", "round.json"].map((name) => join(display.home, DATA, name)).find(existsSync);
  return file && JSON.parse(readFileSync(file, "utf8"));
}

export const storedMoves = (display) => stored(display)?.round?.moves ?? "-";

export async function launch(display, program = PROGRAM, ...options) {
  const app = display.start(program, ...options);
  let window;
  // The search also fails if any window goes away while it runs.
  await expect(() => {
    window = display.xdotool("search", "--all", "--onlyvisible", "--pid", app.pid, "--name", "^Four in a Row$");
    display.xdotool("windowfocus", window);
  }).toPass(SLOW_START);
  return { app, window, stored: () => stored(display) };
}

/** Repeats the input until it is stored, since nothing tells when the window is ready for it. */
export async function playUntil(display, pattern, ...input) {
  const attempt = () => {
    if (!pattern.test(storedMoves(display))) display.xdotool(...input);
    return storedMoves(display);
  };
  await expect.poll(attempt, { ...SLOW_START, intervals: [1000] }).toMatch(pattern);
}

/** Starts the app's folder afresh. A key that begins with `1/` is of format version 1. */
export function plant(display, records) {
  const folder = join(display.home, DATA);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "records"), { recursive: true });
  for (const [key, value] of Object.entries(records)) {
    writeFileSync(join(folder, `${key.startsWith("1/") ? key.slice(2) : `records/${key}`}.json`), JSON.stringify(value));
  }
}
