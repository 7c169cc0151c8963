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

/** Has the share sheet end in this way from now on. */
function endShares(app, ending) {
  return app.page.evaluate((ending) => {
    window.shared = null;
    navigator.share = ({ text }) => {
      window.shared = text;
      if (ending === "never") return new Promise(() => {});
      return ending === "sent" ? Promise.resolve() : Promise.reject(new DOMException("", "AbortError"));
    };
  }, ending);
}

async function message(app, ending = "sent") {
  await endShares(app, ending);
  await app.button("Send move").tap();
  return (await app.page.waitForFunction(() => window.shared)).jsonValue();
}

const send = async (app, ending) => (await message(app, ending)).split("\n").at(-1);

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
  await expect(friend.status).toContainText(/Friend wins.*made four in a column/);

  await friend.link("Games").tap();
  await friend.page.getByRole("link", { name: /Finished. Rematch/ }).tap();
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
  await expect(app.status).toContainText("Copied");
  await page.goto((await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1));
  await expect(app.status).toContainText("Waiting for Bo");
  await expect(app.column(3)).toBeDisabled();
  await expect(app.button("Undo")).toBeDisabled();

  await app.link("Play").tap();
  await app.newGame();
  await expect(app.status).toContainText("Your turn");
  await app.link("Games").tap();
  await expect(page.locator(".link-games strong")).toHaveText(["Your turn", "Waiting for Bo"]);
  await app.link("Play").tap();
  await expect(app.link("1 game by link is waiting")).toBeVisible();
  await app.newGame("2 Player (local)");
  await app.tap("121212");
  await expect(app.link("1 game by link is waiting")).toBeVisible();
  await app.tap("1");
  await expect(app.status).toContainText("wins");
  await app.link("1 game by link is waiting").tap();
  await expect(app.button("Send move")).toBeVisible();
});

test("Play says that a friend is waiting once they have sent a move", async ({ app }) => {
  await app.open({}, "#/play/1i6gaj6-4-ofm");
  await expect(app.discs).toHaveCount(1);
  await app.link("Play").tap();
  await expect(app.link("Friend is waiting for you")).toBeVisible();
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
  for (const [link, cause] of [[replies[0].slice(0, -2), "cut short"], [`${app.url}#/play/`, "cut short"], [replies[1], "differ from the game"]]) {
    await page.goto(link);
    await expect(app.notice).toContainText(cause);
  }
  await app.link("Open the game").tap();
  await expect(app.discs).toHaveCount(2);
  expect(await app.stored("links")).toBe(before);
});

test("an invitation reads well in a chat, and tells the friend who asks and what to do", async ({ app, page, friend }) => {
  await app.open();
  await app.newGame("By link");
  await app.tap("4");
  await app.button("Add your name").tap();
  await page.getByRole("textbox", { name: /Your name/ }).fill("<i>Ada</i> & co");
  await app.button("Done").tap();
  const lines = (await message(app)).split("\n");
  expect(lines.slice(0, -1)).toEqual([
    "Let’s play Four in a Row! I dropped a disc in column 4. Your turn!",
    ...Array(5).fill("🟦".repeat(7)),
    "🟦🟦🟦⚫🟦🟦🟦",
    "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣",
  ]);
  await friend.page.goto(lines.at(-1));
  await expect(friend.page.getByRole("heading", { level: 1 })).toHaveText("Four in a Row");
  await expect(friend.status).toContainText("<i>Ada</i> & co invites you to play");
  await friend.tap("5");
  await send(friend);
  await friend.page.reload();
  await expect(friend.status).toContainText(/Waiting for <i>Ada.*comes back/);
});

test("a dismissed share sheet leaves a move unsent, and one that never answers does not", async ({ app, page }) => {
  await app.open();
  await app.newGame("By link");
  await app.tap("4");
  await send(app, "dismissed");
  await expect(app.status).toContainText("Ready to send");
  await app.button("Undo").tap();
  await app.tap("3");
  const link = await send(app, "never");
  await app.records();
  await page.reload();
  await expect(app.status).toContainText("Waiting for Friend");
  expect(await send(app, "dismissed")).toBe(link);
  await expect(app.button("Undo")).toBeDisabled();
});

test("a move that can be neither shared nor copied is shown, to be copied by hand", async ({ app, page }) => {
  await app.open();
  await app.newGame("By link");
  await app.tap("4");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
  });
  await app.button("Send move").tap();
  await expect(app.dialog.getByRole("textbox")).toHaveValue(/#\/play\/\w+-4-\w+$/);
});

test("your own link on a second device asks which side you are, and then takes the reply", async ({ app, page, friend }) => {
  await app.open();
  await app.newGame("By link");
  await app.tap("4");
  const own = await send(app);
  await friend.page.goto(own);
  await friend.tap("5");
  const reply = await send(friend);

  await app.open(round(), own.slice(own.indexOf("#")));
  await expect(app.button("Did you send this link? Swap sides")).toBeVisible();
  await page.goto(reply);
  await app.button("I play Black").tap();
  await expect(app.status).toContainText("Your turn");
  expect(await app.stacks()).toEqual(stacksOf("45"));
});

test("Paste previews a reply, a chat brings every game, and Back does not undo a deletion", async ({ app, page, friend }) => {
  await app.open();
  const chat = [];
  for (const [own, theirs] of ["12", "45"]) {
    await app.link("Play").tap();
    await app.newGame("By link");
    await app.tap(own);
    const sent = await message(app);
    await friend.page.goto(sent.split("\n").at(-1));
    await expect.poll(() => friend.stacks()).toEqual(stacksOf(own));
    await friend.tap(theirs);
    chat.push(await message(friend), sent);
  }
  await app.button("Paste").tap();
  await app.dialog.getByRole("textbox").fill(chat.join("\nBo: "));
  await expect(app.dialog).toContainText("2 games by link");
  await app.button("Open the game").tap();
  await expect(page.locator(".link-games strong")).toHaveText(["Your turn", "Your turn"]);

  await page.goto(chat[0].split("\n").at(-1));
  for (const name of ["Options for this game", "Delete game", "Delete"]) await app.button(name).tap();
  await expect(page.locator(".link-games li")).toHaveCount(1);
  await page.goBack();
  await expect(app.notice).toContainText("You deleted this game");
  await app.button("Bring it back").tap();
  await expect.poll(() => app.stacks()).toEqual(stacksOf("12"));
});

test("the installed web app takes shared text once: a move opens, and a game is offered", async ({ app, page }) => {
  const { action, params } = (await (await page.request.get(`${app.url}manifest.webmanifest`)).json()).share_target;
  const shareIn = (text) => page.goto(`${new URL(action, app.url)}?${new URLSearchParams({ [params.text]: text })}`);
  await shareIn("Your go! https://example.org/#/play/1i6gaj6-4-ofm");
  await expect(app.status).toContainText("invites you");
  await shareIn("We played 4453");
  await expect(app.dialog).toContainText("Read as: 4453");
  await page.reload();
  await expect(app.button("Paste a game")).toBeVisible();
  await expect(app.dialog).toHaveCount(0);
});

test("a phone's browser hands a game to the app, which keeps the player's side", async ({ app, friend: phoneApp }) => {
  await app.open();
  await app.newGame("By link");
  await app.tap("4");
  await send(app);
  for (const name of ["Options for this game", "Continue in the app"]) await app.button(name).tap();
  const link = await app.link("Open the app").getAttribute("href");
  expect(link).toMatch(/^fourinarow:/);
  await phoneApp.open();
  await paste(phoneApp, link);
  await expect(phoneApp.status).toContainText("Waiting for Friend");
});

test("the list of games by link is paged", async ({ app, page }) => {
  await app.open(round());
  for (let game = 0; game < 27; game += 1) {
    await app.newGame("By link");
    await app.tap("4");
    await expect(app.button("Send move")).toBeVisible();
    await app.link("Play").tap();
  }
  await app.link("Games").tap();
  const games = page.locator("main a[href^='#/link/']");
  await expect(games).toHaveCount(25);
  await app.button("Older").tap();
  await expect(games).toHaveCount(2);
});
