// Play by link, between two browsers. The rules are tested in src/state.

import { App, stacksOf } from "./support/app.js";
import { PHONE } from "./support/chromium.js";
import { WON, round } from "./support/records.js";
import { expect, test as base } from "./support/test.js";

const test = base.extend({
  friend: async ({ browser, host }, use) => {
    const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
    await use(new App(await context.newPage(), host.url));
    await context.close();
  },
});

async function send(app) {
  await app.button("Send move").tap();
  const link = await app.dialog.getByRole("textbox").inputValue();
  await app.page.keyboard.press("Escape");
  await expect(app.dialog).toHaveCount(0);
  return link;
}

async function paste(app, text) {
  await app.link("Games").tap();
  await app.button("Paste a game").tap();
  await app.dialog.getByRole("textbox").fill(text);
  await app.dialog.locator(".button.primary").tap();
}

test("a whole game and its rematch travel by link, and the round on Play stays", async ({ app, page, friend }) => {
  await app.open(round({ moves: "77" }));
  await app.newGame("By link");
  await app.tap("5");
  await app.button("Undo").tap();
  const links = [];
  for (const [index, column] of [...WON].entries()) {
    const [mover, waiter] = index % 2 === 0 ? [app, friend] : [friend, app];
    await expect(mover.status).toContainText("Your turn");
    await expect(mover.page.getByRole("button", { name: /Hint|Review/ })).toHaveCount(0);
    await mover.tap(column);
    if (index === 2) await mover.page.reload();
    links.push(await send(mover));
    await (index === 3 ? paste(waiter, `Your go (${links.at(-1)}).`) : waiter.page.goto(links.at(-1)));
  }
  await expect(app.status).toContainText("You win");
  await expect(friend.status).toContainText("Friend wins");

  await friend.button("Rematch").tap();
  await expect(friend.discs).toHaveCount(0);
  await friend.tap("4");
  await page.goto(await send(friend));
  await app.button("Resign").tap();
  await app.button("Resign", app.dialog).tap();
  await friend.page.goto(await send(app));
  await expect(friend.status).toContainText(/You win.*Friend resigned/);

  for (const player of [app, friend]) {
    await player.page.goto(links[1]);
    await expect(player.status).toContainText("older one");
    expect(await player.stacks()).toEqual(stacksOf(WON));
    expect(await player.games()).toHaveLength(2);
  }
  expect(await app.moves()).toBe("77");
});

test("games under way are listed with whose turn it is, and your own link moves nothing", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.button("New game").tap();
  await app.radio("By link").check();
  await page.getByRole("textbox", { name: /friend’s name/ }).fill("Bo");
  await app.button("New game", app.dialog).tap();
  await app.tap("4");
  await app.button("Send move").tap();
  await app.button("Copy").tap();
  await expect(app.dialog).toContainText("Copied");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(app.status).toContainText("Waiting for Bo");
  await expect(app.column(3)).toBeDisabled();
  await expect(app.button("Undo")).toBeDisabled();

  await app.link("Play").tap();
  await app.newGame();
  await expect(app.status).toContainText("Your turn");
  await app.link("Games").tap();
  await expect(page.locator(".link-games strong")).toHaveText(["Your turn", "Waiting for Bo"]);
});

test("a link that is cut short or contradicts the game says so and changes nothing", async ({ app, page, friend }) => {
  await app.open();
  await app.newGame("By link");
  await app.tap("4");
  const opening = await send(app);
  const replies = [];
  for (const column of "35") {
    await friend.open(round(), opening.slice(opening.indexOf("#")));
    await friend.tap(column);
    replies.push(await send(friend));
  }
  await page.goto(replies[0]);
  await expect(app.discs).toHaveCount(2);
  const before = await app.stored("links");
  for (const [link, cause] of [[replies[0].slice(0, -2), "cut short"], [replies[1], "differ from the game"]]) {
    await page.goto(link);
    await expect(app.notice).toContainText(cause);
  }
  await app.link("Open the game").tap();
  await expect(app.discs).toHaveCount(2);
  expect(await app.stored("links")).toBe(before);
});
