import { App } from "./support/app.js";
import { WON, current, library, play, round, settings } from "./support/records.js";
import { readRecords } from "./support/store.js";
import { expect, test } from "./support/test.js";

test("an unreadable round is set aside, and the player is told once", async ({ app, page }) => {
  await app.open(current({ play: '{"version":2,"rou' }));
  await expect(app.notice).toContainText("set aside");
  await app.tap("4");
  await expect(app.discs).toHaveCount(2);
  expect(Object.values(await app.records())).toContain('{"version":2,"rou');
  await page.reload();
  await expect(app.discs).toHaveCount(2);
  await expect(app.notice).toHaveCount(0);
});

test("a round from a newer version is left untouched", async ({ app }) => {
  await app.open(current({ play: '{"version":99}' }));
  await expect(app.notice).toContainText("newer version");
  await app.tap("4");
  await expect(app.discs).toHaveCount(2);
  expect(await app.records()).toEqual({ play: '{"version":99}' });
});

test("with the storage full, play goes on with a notice, and what was missed is stored once there is room", async ({ app, page }) => {
  const makeRoom = await app.fillStorage();
  await app.open(play({ moves: "44" }));
  await page.evaluate(() => (window.isFull = true));
  await app.tap("12");
  await expect(app.notice).toContainText("storage is full");
  await expect(app.discs).toHaveCount(4);
  expect(JSON.parse((await page.evaluate(readRecords)).play).round.moves).toBe("44");
  await makeRoom();
  await app.tap("3");
  await expect(app.notice).toHaveCount(0);
  expect(await app.moves()).toBe("44123");
});

test("with the storage blocked, play goes on with a notice that can be dismissed", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await app.open();
  await expect(app.notice).toContainText("storage is blocked");
  await app.button("Dismiss").tap();
  await app.tap("4");
  await expect(app.discs).toHaveCount(2);
  await expect(app.notice).toHaveCount(0);
});

test("a store that never answers does not keep the board from opening", async ({ app, page }) => {
  await page.addInitScript(() => (indexedDB.open = () => ({})));
  await app.open();
  await expect(app.notice).toContainText("storage is blocked");
  await app.tap("4");
  await expect(app.discs).toHaveCount(2);
});

test("an idle tab follows moves, a rematch and an erasure", async ({ app, context, host }) => {
  await app.open({ ...round({ moves: "12121" }), ...library([{ moves: WON }]) });
  const other = new App(await context.newPage(), host.url);
  await other.open();
  await app.tap("2");
  await expect(other.discs).toHaveCount(6);
  await other.tap("1");
  await app.button("Rematch").tap();
  await expect(other.button("Player 1, White, score 1")).toBeVisible();
  expect(await app.games()).toHaveLength(2);

  await app.link("Settings").tap();
  await app.button("Erase my data").tap();
  await app.button("Erase everything").tap();
  await expect(other.button("Play a friend instead")).toBeVisible();
  expect(Object.keys(await other.records())).toEqual(["receipts", "upgrade"]);
  await expect(other.notice).toHaveCount(0);
});

test("what a tab of version 1 stores after the upgrade is picked up", async ({ app, page, context, host }) => {
  await app.open(round({ moves: "44" }));
  const old = await context.newPage();
  await old.goto(`${host.url}manifest.webmanifest`);
  const later = { ...round({ moves: "445" }), ...settings({ theme: "dark" }), ...library([{ moves: WON }]) };
  await old.evaluate((records) => {
    for (const [key, value] of Object.entries(records)) localStorage.setItem(`four-in-a-row/${key}`, JSON.stringify(value));
  }, later);
  await expect(app.discs).toHaveCount(3);
  await expect(page.locator(".app")).toHaveAttribute("data-theme", "dark");
  await expect.poll(() => app.games()).toHaveLength(1);
});
