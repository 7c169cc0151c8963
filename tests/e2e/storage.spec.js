import { readFileSync } from "node:fs";

import { App } from "./support/app.js";
import { WON, current, library, play, round } from "./support/records.js";
import { readRecords } from "./support/store.js";
import { expect, test } from "./support/test.js";

test("an unreadable round is set aside, and the player is told once", async ({ app, page }) => {
  await app.open(current({ play: '{"version":3,"rou' }));
  await expect(app.notice).toContainText("set aside");
  await app.tap("4");
  await expect(app.discs).toHaveCount(2);
  expect(Object.values(await app.records())).toContain('{"version":3,"rou');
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
  expect(Object.keys(await other.records())).toEqual(["receipts"]);
  await expect(other.notice).toHaveCount(0);
});

/** Keeps the store from answering until the function that it returns is called. */
async function delayStore(page) {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name) => {
      const request = {};
      window.letStoreAnswer = () => {
        indexedDB.open = open;
        open(name).onsuccess = ({ target }) => Object.assign(request, { result: target.result }).onsuccess();
      };
      return request;
    };
  });
  return () => page.evaluate(() => window.letStoreAnswer());
}

test("a store that answers late loses no line of the analysis that is open, and gets those made meanwhile", async ({ app, page }) => {
  await app.open({}, "#/analysis/4453");
  await app.tap("62");
  await app.records();
  const answer = await delayStore(page);
  await page.goto(`${app.url}?again#/analysis/4453`);
  await expect(app.notice).toContainText("storage is blocked");
  await app.tap("1");
  await answer();
  await expect(page.locator(".move-list .move b")).toHaveText([..."4453612"]);
  await expect(app.notice).toHaveCount(0);
  expect(JSON.parse(await app.stored("analyses")).kept[0].tree).toBe("44536(1)2");
});

test("a round that is begun before the store answers stays on the board, and the stored one waits with its score", async ({ app, page }) => {
  await app.open(play({ moves: "4453", names: ["Ada", "Bo"], goal: 3, earlier_wins: [2, 1] }));
  const answer = await delayStore(page);
  await page.reload();
  await expect(app.notice).toContainText("storage is blocked");
  await app.tap("7");
  await expect(app.discs).toHaveCount(2);
  await answer();
  await expect(app.notice).toHaveText(/Another game was still under way/);
  await expect(app.discs).toHaveCount(2);
  const begun = await app.moves();
  expect(begun).toMatch(/^7\d$/);

  await app.button("Go back to it").tap();
  await expect(app.button("Ada, Black, score 2")).toBeVisible();
  expect(await app.moves()).toBe("4453");
  await app.button("Go back to it").tap();
  await expect(app.discs).toHaveCount(2);
  expect(await app.moves()).toBe(begun);
});

test("an Undo outlasts a tab that was behind and is closed before it has saved", async ({ app, page, context, host }) => {
  await page.addInitScript(() => (window.BroadcastChannel = class { postMessage() {} }));
  await app.open(play({ moves: "4453" }));
  const other = new App(await context.newPage(), host.url);
  await other.open({}, "#/settings");
  await page.evaluate(() => (IDBObjectStore.prototype.get = () => ({})));
  await other.radio("Dark").tap();
  await other.records();
  await app.button("Undo").tap();
  await expect(app.discs).toHaveCount(3);
  await page.close();

  await other.open();
  await expect(other.discs).toHaveCount(3);
  await expect(other.page.locator(".app")).toHaveAttribute("data-theme", "dark");
  expect(await other.moves()).toBe("445");
});

test("after an erasure, a tab that shows an analysis stores only the line that is played next", async ({ app, context, host }) => {
  await app.open({}, "#/analysis");
  await app.tap("4453");
  const other = new App(await context.newPage(), host.url);
  await other.open({}, "#/settings");
  await other.button("Erase my data").tap();
  await other.button("Erase everything").tap();
  await expect(app.discs).toHaveCount(0);
  await app.tap("7");
  await expect.poll(async () => JSON.parse(await app.stored("analyses"))?.kept.map(({ tree }) => tree)).toEqual(["7"]);
});

const fixtures = (version, prefix, keys) =>
  Object.fromEntries(keys.map((key) => [prefix + key, readFileSync(`tests/fixtures/version-${version}/${key}.json`, "utf8").replace(/"(de|ja)"/, "null")]));

for (const [version, records, moves, games] of [
  [1, fixtures(1, "1/", ["round", "settings", "progress", "games-0"]), "44533", 3],
  [2, fixtures(2, "", ["play", "settings", "progress", "links", "analyses", "dismissed", "games-2976"]), "4", 3],
]) {
  test(`what format ${version} left is played on, and is there after a reload`, async ({ app, page }) => {
    await app.open(records);
    if (version === 2) await app.button("Resume").tap();
    await app.tap("7");
    await expect.poll(() => app.moves()).toMatch(new RegExp(`^${moves}7`));
    await page.reload();
    await app.link("Games").tap();
    await expect(page.locator(".past-games li")).toHaveCount(games);
    await expect(app.notice).toHaveCount(0);
  });
}

test.describe(() => {
  test.use({ expectedErrors: /ERR_FAILED|Failed to fetch/ });

  test("an older format is left as it is until the code that upgrades it has arrived", async ({ app, page }) => {
    const records = fixtures(2, "", ["play", "games-2976"]);
    await page.route("**/split_play.wasm*", (route) => route.abort());
    await app.open(records);
    await expect(app.notice.filter({ hasText: "waiting for a part of the app" })).toBeVisible();
    await app.tap("7");
    await expect(app.discs).toHaveCount(2);
    expect(await page.evaluate(readRecords)).toEqual(records);

    await page.unroute("**/split_play.wasm*");
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await app.button("Go back to it").tap();
    expect(await app.moves()).toBe("4");
    expect(await app.games()).toHaveLength(3);
  });
});
