// A killed browser, and two tabs that write at once. BROWSER_KILLS and RACES lengthen them.

import { execFileSync } from "node:child_process";

import { chromium } from "@playwright/test";

import { App, stacksOf } from "./support/app.js";
import { PHONE, launchOptions } from "./support/chromium.js";
import { trials } from "./support/random.js";
import { WON, play } from "./support/records.js";
import { expect, test } from "./support/test.js";

test.describe.configure({ timeout: 0 });

test("killing the whole browser loses no move and no finished game", async ({ host }, { outputDir }) => {
  const STEPS_A_LIFE = 3;
  for (let life = 0; life <= trials("BROWSER_KILLS", 3); life++) {
    const context = await chromium.launchPersistentContext(outputDir, { ...launchOptions, ...PHONE, serviceWorkers: "block" });
    const app = new App(context.pages()[0], host.url);
    await app.open(life === 0 ? play() : {});
    // A round takes seven moves and a rematch.
    const steps = life * STEPS_A_LIFE;
    expect(await app.stacks()).toEqual(stacksOf(WON.slice(0, steps % 8)));
    expect(await app.games()).toHaveLength(Math.floor(steps / 8));

    for (let step = steps; step < steps + STEPS_A_LIFE; step++) {
      await (step % 8 === 7 ? app.button("Rematch").tap() : app.tap(WON[step % 8]));
      await expect(app.discs).toHaveCount((step + 1) % 8);
    }
    // The long form checks the promise of half a second, which a busy test machine cannot keep.
    await (process.env.BROWSER_KILLS ? app.page.waitForTimeout(500) : app.records());
    const session = await context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const closed = context.waitForEvent("close");
    // The browser, or the script that starts it, leads a process group of its own.
    const { id } = processInfo.find(({ type }) => type === "browser");
    process.kill(-Number(execFileSync("ps", ["-o", "pgid=", "-p", String(id)])), "SIGKILL");
    await closed;
  }
});

test("two tabs that write at the same moment never cross", async ({ app, context, host }) => {
  await app.open(play());
  const tabs = [app, new App(await context.newPage(), host.url)];
  await tabs[1].open();
  /** One tab changes a name and the other the help, and each tries to move. */
  const act = ({ page }, seat, race, at) =>
    page.evaluate(async ([seat, race, at]) => {
      await new Promise((resolve) => setTimeout(resolve, at - Date.now()));
      const field = document.querySelector(seat === 0 ? "dialog input" : "dialog select");
      field.value = seat === 0 ? `${race}` : field.options[race % 3].value;
      field.dispatchEvent(new Event(seat === 0 ? "input" : "change", { bubbles: true }));
      const [undo, discs] = [document.querySelector("[aria-keyshortcuts=U]"), document.querySelectorAll(".board-space .disc").length];
      const column = document.querySelectorAll(".column")[seat];
      if (discs < 2) column.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
      else undo.click();
    }, [seat, race, at]);
  for (const tab of tabs) await tab.page.getByRole("button", { name: /^Player 1/ }).tap();

  let moves = "";
  for (let race = 1; race <= trials("RACES", 20); race++) {
    const at = Date.now() + 20;
    await Promise.all(tabs.map((tab, seat) => act(tab, seat, race, at)));
    await expect(async () => {
      const stored = JSON.parse(await app.stored("play"));
      expect([stored.names[0], stored.help[0]]).toEqual([`${race}`, ["none", "threats", "traps"][race % 3]]);
      for (const tab of tabs) expect(await tab.stacks()).toEqual(stacksOf(stored.round.moves));
    }).toPass({ intervals: [10], timeout: 20_000 });
    // One tab's step stands, or else one followed the other.
    const now = (await app.moves()).replace("-", "");
    expect(now).toMatch(new RegExp(moves.length < 2 ? `^${moves}([12]{1,2})?$` : `^${moves[0]}[12]?$`));
    moves = now;
  }
  for (const tab of tabs) await expect(tab.notice).toHaveCount(0);
});
