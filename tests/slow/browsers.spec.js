// One long visit in each of the browsers that Playwright does not drive.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "../e2e/support/display.js";
import { startFirefox, startWebKit } from "../e2e/support/webdriver.js";

async function followHint(app) {
  const [label] = await app.awaitAll(".column.best", "ariaLabel");
  await app.drop(label.match(/\d/)[0]);
}

for (const [browser, start] of Object.entries({ Firefox: startFirefox, WebKitGTK: startWebKit })) {
  test(`a game, a hint, a review, a puzzle, a backup, a reload and offline play in ${browser}`, async ({ display, host }) => {
    const app = await start(display);
    await app.open(host.url);

    await test.step("a hint, and its line", async () => {
      await app.expectStatus(/Your turn/);
      await app.playTurn();
      await app.press("Hint");
      await app.expectStatus(/Another hint gives the move/);
      await app.press("Hint");
      await app.expectStatus(/Drop in column \d/);
      await app.press("Show me");
      await app.expectText(".board .step", /1/);
      await app.press("Done");
      await app.expectStatus(/Your turn/);
    });

    await test.step("a reload", async () => {
      const before = await app.stacks();
      expect(before.join("")).toHaveLength(2);
      await app.reload();
      await app.expectStacks(before);
    });

    await test.step("the rest of the game, and its review", async () => {
      await app.expectStatus(/Your turn/);
      await app.playOut();
      await app.press("Review");
      await app.expectText(".message-title", /^(?!Checking)\w/);
    });

    await test.step("a puzzle", async () => {
      await app.open(`${host.url}#/puzzle/4653466454556`);
      for (const goal of [/to win in 2/, /to win at once/]) {
        await app.expectStatus(goal);
        await app.press("Hint");
        await followHint(app);
      }
      await app.expectStatus(/Solved/);
    });

    await test.step("a backup", async () => {
      const file = join(display.home, "backup.json");
      await app.press("Settings");
      writeFileSync(file, await app.download(() => app.press("Export")));
      await app.press("Erase my data");
      await app.press("Erase everything");
      await app.expectText(".outcome", /Your data was erased/);
      await app.chooseFile(file);
      await app.expectText(".outcome", /Imported, with 1 new game/);
    });

    await test.step("a game against Perfect with the server gone", async () => {
      await app.expectText(".readiness", /Ready to use offline/);
      host.stop();
      await app.reload();
      expect(await app.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
      for (const name of ["Play", "New game", "Owl, level 20, Perfect", "New game"]) await app.press(name);
      await app.expectStatus(/Your turn/);
      await app.playOut();
      await app.expectStatus(/Owl wins/);
      const notices = browser === "WebKitGTK" ? [expect.stringMatching(/may delete your games/)] : [];
      expect(await app.all("[role=alert]")).toEqual(notices);
    });
  });
}
