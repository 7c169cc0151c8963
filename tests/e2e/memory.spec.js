// The solver's table goes with its worker, since WebAssembly memory never shrinks.

import { mebibytesOf } from "./support/engine.js";
import { round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";
import { holdReplies } from "./support/worker.js";

const against = (level) => ({ ...round({ moves: "4", level }), ...settings({ speed: "fast" }) });

/** Hides the page and shows it again. */
function glanceAway(page) {
  return page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
}

const mebibytes = (page) => Promise.all(page.workers().map((worker) => mebibytesOf(worker).catch(() => NaN)));

async function expectTable(page) {
  const sizes = await mebibytes(page);
  expect(sizes).toHaveLength(1);
  expect(sizes[0]).toBeGreaterThan(6);
  expect(sizes[0]).toBeLessThan(16);
}

const expectNoTable = (page) => expect.poll(async () => (await mebibytes(page)).map((size) => size < 4)).toEqual([true]);

async function playOn(app, column) {
  const discs = await app.discs.count();
  await app.tap(column);
  await expect(app.discs).toHaveCount(discs + 2);
  await expect(app.notice).toHaveCount(0);
}

test.describe("with the release stored", () => {
  test.use({ serviceWorkers: "allow" });

  test("hiding the page gives the table back each time, and play goes on with the server gone", async ({ app, page, host }) => {
    await app.open(settings());
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await app.newGame("White", "Perfect");
    await expect(app.discs).toHaveCount(1);
    for (const column of "44") {
      await expectTable(page);
      await glanceAway(page);
      await expectNoTable(page);
      await playOn(app, column);
    }
  });
});

test("an idle worker gives the table back", async ({ app, page }) => {
  await app.open(against("perfect"));
  await expect(app.discs).toHaveCount(2);
  await expectTable(page);
  await page.workers()[0].evaluate(() => {
    const wait = self.setTimeout;
    self.setTimeout = (callback, ms) => wait(callback, ms / 100);
  });
  await playOn(app, "4");
  await expectNoTable(page);
  await playOn(app, "4");
  await expectTable(page);
});

test("a search that is under way when the page is hidden is answered first", async ({ app, page }) => {
  await page.addInitScript(holdReplies);
  await app.open(against("perfect"));
  await page.waitForFunction(() => window.heldReplies.length > 0);
  await glanceAway(page);
  await expectTable(page);
  await page.evaluate(() => window.releaseReplies());
  await expect(app.discs).toHaveCount(2);
  await expectNoTable(page);
});

for (const [fate, script] of Object.entries({ "cannot be had": "missing.js", "never starts": "silent.js" })) {
  test.describe(() => {
    test.use({ expectedErrors: /missing\.js/ });

    test(`the old worker serves on if its successor ${fate}`, async ({ app, page, context }) => {
      await context.route("**/silent.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
      await app.open(against("perfect"));
      await expect(app.discs).toHaveCount(2);
      await page.evaluate((script) => {
        window.tries = 0;
        window.Worker = new Proxy(Worker, { construct: (Real) => (window.tries++, new Real(script)) });
      }, script);
      await glanceAway(page);
      await page.waitForFunction(() => window.tries > 0);
      await playOn(app, "4");
      expect(await page.evaluate(() => window.tries)).toBe(1);
    });
  });
}

test("a worker without a table is left alone", async ({ app, page }) => {
  await app.open(against("hard"));
  await expect(app.discs).toHaveCount(2);
  await expect.poll(() => page.workers()).toHaveLength(1);
  const [first] = page.workers();
  await glanceAway(page);
  await playOn(app, "4");
  expect(page.workers().map((worker) => worker === first)).toEqual([true]);
});
