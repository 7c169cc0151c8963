// A killed browser, and two tabs that write at once. BROWSER_KILLS and RACES lengthen them.

import { execFileSync } from "node:child_process";

import { chromium } from "@playwright/test";

import { App, stacksOf } from "./support/app.js";
import { PHONE, launchOptions } from "./support/chromium.js";
import { trials } from "./support/random.js";
import { WON, play } from "./support/records.js";
import { expect, test } from "./support/test.js";

test.describe.configure({ timeout: 0 });

test("killing the whole browser as a disc falls loses at most that move, and no finished game", async ({ host }, { outputDir }) => {
  const STEPS_A_LIFE = 4;
  // The long form kills half a second after the move, and allows no loss. A busy machine cannot promise that.
  const isPatient = Boolean(process.env.BROWSER_KILLS);
  let shown = 0;
  for (let life = 0; life <= trials("BROWSER_KILLS", 4); life++) {
    const context = await chromium.launchPersistentContext(outputDir, { ...launchOptions, ...PHONE, serviceWorkers: "block" });
    const app = new App(context.pages()[0], host.url);
    await app.open(life === 0 ? play() : {});
    // A round takes seven moves and a rematch.
    const steps = 8 * (await app.games()).length + (await app.discs.count());
    expect(isPatient ? [shown] : [shown - 1, shown]).toContain(steps);
    expect(await app.stacks()).toEqual(stacksOf(WON.slice(0, steps % 8)));
    await expect(app.notice).toHaveCount(0);

    const session = await context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    // The browser, or the script that starts it, leads a process group of its own.
    const { id } = processInfo.find(({ type }) => type === "browser");
    const group = Number(execFileSync("ps", ["-o", "pgid=", "-p", String(id)]));
    for (shown = steps; shown < steps + STEPS_A_LIFE; shown++) {
      await app.records();
      await (shown % 8 === 7 ? app.button("Rematch").tap() : app.tap(WON[shown % 8]));
      await expect(app.discs).toHaveCount((shown + 1) % 8);
    }
    if (isPatient) await app.page.waitForTimeout(500);
    const closed = context.waitForEvent("close");
    process.kill(-group, "SIGKILL");
    await closed;
  }
});

test("two tabs that write at the same moment never cross", async ({ app, context, host }) => {
  await app.open(play());
  const tabs = [app, new App(await context.newPage(), host.url)];
  await tabs[1].open();
  /** One tab changes a disc and the other the help, and each tries to move. */
  const act = ({ page }, seat, race, at) =>
    page.evaluate(async ([seat, race, at]) => {
      await new Promise((resolve) => setTimeout(resolve, at - Date.now()));
      document.querySelectorAll(seat === 0 ? "dialog [name=disc]" : "dialog [name=help-heading]")[race % 3].click();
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
      expect([stored.seated[0].disc, stored.seated[0].help]).toEqual([[undefined, "heart", "sun"][race % 3], ["none", "threats", "traps"][race % 3]]);
      for (const tab of tabs) expect(await tab.stacks()).toEqual(stacksOf(stored.round.moves));
    }).toPass({ intervals: [10], timeout: 20_000 });
    // One tab's step stands, or else one followed the other.
    const now = (await app.moves()).replace("-", "");
    expect(now).toMatch(new RegExp(moves.length < 2 ? `^${moves}([12]{1,2})?$` : `^${moves[0]}[12]?$`));
    moves = now;
  }
  for (const tab of tabs) await expect(tab.notice).toHaveCount(0);
});
