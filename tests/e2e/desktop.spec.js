import { readdirSync } from "node:fs";
import { join } from "node:path";

import { BRIM, DATA, SLOW_START, launch, plant, playUntil, storedMoves } from "./support/desktop.js";
import { expect, test } from "./support/display.js";
import { random, trials } from "./support/random.js";
import { round } from "./support/records.js";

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
    expect([`${BRIM}1`, `${BRIM}12`]).toContain(storedMoves(display));

    const second = await launch(display);
    // The journal may take it a step beyond the record.
    await playUntil(display, new RegExp(`^${BRIM}12?7$`), "key", 7);
    await display.kill(second.app);
    expect(readdirSync(join(display.home, DATA, "records")).filter((name) => name.includes("unreadable"))).toEqual([]);
  }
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
