// Seeded trials. CRASHES, MONKEY_STEPS and MEMORY_GAMES lengthen them; see docs/figures.md.

import { App, stacksOf } from "./support/app.js";
import { SIZES } from "./support/chromium.js";
import { random, trials } from "./support/random.js";
import { WON, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

test.describe.configure({ timeout: 0 });

test("closing or crashing the page loses nothing that was shown", async ({ app, context, host }) => {
  const pick = random(1);
  await app.open({ ...round({ level: "hard" }), ...settings() });
  await app.records();
  await app.page.close();
  let [shown, finished] = ["", 0];
  for (let crash = 0; crash < trials("CRASHES", 6); crash++) {
    const page = await context.newPage();
    const reopened = new App(page, host.url);
    await reopened.open();
    await expect(reopened.status).toContainText(/Your turn|win|Draw/);
    const moves = await reopened.moves();
    expect(await reopened.stacks()).toEqual(stacksOf(moves));
    expect(moves.replace("-", "")).toMatch(new RegExp(`^${shown}\\d?$`));
    expect(await reopened.games()).toHaveLength(finished);

    if (await reopened.button("Rematch").isVisible()) {
      await reopened.button("Rematch").tap();
      await expect(reopened.discs).toHaveCount(0);
      [shown, finished] = ["", finished + 1];
    } else {
      const column = pick([..."1234567"].filter((number) => moves.split(number).length <= 6));
      await page.keyboard.press(column);
      await reopened.discs.nth(moves.replace("-", "").length).waitFor();
      shown = moves.replace("-", "") + column;
    }
    if (crash % 2 === 1) {
      const session = await context.newCDPSession(page);
      await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
    }
    await page.close();
  }
});

test("random taps, keys, rotations and reloads leave no error, stuck turn or difference", async ({ app, page }) => {
  const pick = random(2);
  const KEYS = [..."1234567uhn?", "ArrowLeft", "ArrowRight", "Enter", "Space", "Escape", "Tab"];
  const within = (size) => pick(Array.from({ length: size }, (_, index) => index));
  const tap = () => page.touchscreen.tap(within(page.viewportSize().width), within(page.viewportSize().height));
  const press = () => page.keyboard.press(pick(KEYS));
  const rotate = () => page.setViewportSize(pick(SIZES));
  const reload = () => page.reload().then(() => page.locator("nav").waitFor());
  const actions = [...Array(60).fill(tap), ...Array(36).fill(press), rotate, rotate, rotate, reload];
  page.on("filechooser", () => {});
  await app.open(settings());

  for (let step = 1; step <= trials("MONKEY_STEPS", 300); step++) {
    await pick(actions)();
    if (step % 50 !== 0) continue;
    await page.evaluate(() => (location.hash = "/"));
    await page.locator(".play").waitFor();
    await expect(async () => {
      // A clock that was chosen along the way comes back paused, with the board hidden.
      if (await page.locator(".paused").isVisible()) await page.locator(".actions .primary").dispatchEvent("click");
      const stored = await app.round();
      const isLive = !stored.resigned && !stored.out_of_time && stored.moves.length < 42 && (await page.locator(".won").count()) === 0;
      expect(await page.locator(".columns.open").count()).toBe(Number(isLive));
      const discs = await app.discs.evaluateAll((discs) => discs.map((disc) => `${disc.parentElement.className} ${disc.className}`));
      const drawn = (column) => discs.filter((disc) => disc.includes(`column-${column}`)).map((disc) => (disc.includes("black") ? "b" : "w")).join("");
      expect([..."1234567"].map(drawn)).toEqual(stacksOf(stored.moves));
    }).toPass({ timeout: 30_000 });
  }
});

test("memory is flat from game to game", async ({ app, page }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const result = await instantiate(...given);
      // The later screens are a module that shares the first one's memory.
      window.wasmMemory ??= result.instance.exports.memory;
      return result;
    };
  });
  await app.open(round());
  const session = await page.context().newCDPSession(page);
  const afterGames = async (count) => {
    for (let game = 0; game < count; game++) {
      for (const key of WON) await page.keyboard.press(key);
      await expect(app.button("Rematch")).toBeEnabled();
      await app.button("Rematch").dispatchEvent("click");
      await expect(app.discs).toHaveCount(0);
    }
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const { nodes } = await session.send("Memory.getDOMCounters");
    return { script: usedSize, wasm: await page.evaluate(() => window.wasmMemory.buffer.byteLength), nodes };
  };
  const games = trials("MEMORY_GAMES", 10);
  const [before, after] = [await afterGames(5), await afterGames(games)];
  console.log({ before, after });
  expect(after.nodes).toBeLessThan(before.nodes + 100);
  // WebAssembly memory grows 64 KiB at a time, and each game does add its record.
  expect(after.wasm - before.wasm).toBeLessThanOrEqual((games / 5) * 65_536);
  expect(after.script - before.script).toBeLessThan(games * 25_000);
});
