// Whatever crosses between Rust and the page takes another way in the native apps than on the web.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { stacksOf } from "./support/app.js";
import { PROGRAM } from "./support/desktop.js";
import { expect, test } from "./support/display.js";
import { DRAWN, WON, library, play, round, settings } from "./support/records.js";
import { openWindow } from "./support/window.js";

test("in the desktop window a backup is exported, picked as on a phone, and pasted at any length", async ({ display }) => {
  const app = await openWindow(display, library(Array(1500).fill({ moves: DRAWN })));
  await app.press("Settings");
  await app.press("Export");
  await app.expectText(".outcome", /Saved as/);
  const backup = readFileSync(join(display.home, readdirSync(display.home).find((name) => name.endsWith(".json"))), "utf8");
  expect(backup.length).toBeGreaterThan(200_000);
  await app.press("Erase my data");
  await app.press("Erase everything");
  await app.expectText(".outcome", /erased/);

  const file = join(display.home, "long.txt");
  writeFileSync(file, backup.padStart(5_000_000));
  await app.press("Import");
  await app.chooseFile(file);
  await app.expectText(".outcome", /Imported, with 1,?500 new games/);

  await app.press("Paste a backup");
  // A phone's keyboard can insert its clipboard without a paste.
  await app.awaitAll("dialog textarea");
  await app.run("document.querySelector('dialog textarea').focus()");
  await app.evaluate((text) => document.execCommand("insertText", false, text), backup);
  await app.press("Import");
  await app.expectText(".outcome", /no new games/);

  await app.press("Paste a backup");
  await app.paste(` ${backup.slice(0, -1)}`);
  await app.press("Import");
  await app.expectText(".fault", /cut short/);
  await app.paste(backup.padEnd(5_000_000));
  await app.expectText(".fault", /^$/);
  display.xdotool("key", "space");
  await app.press("Import");
  await app.expectText("dialog", /^$/);
  await app.expectText(".outcome", /no new games/);
});

test("in the desktop window a clock runs, and stops behind a sheet and out of sight", async ({ display }) => {
  const app = await openWindow(display, play({ moves: "44", clock: "three_minutes" }));
  await app.press("Resume");
  await app.expectText(".player", /2:5\d/);
  display.xdotool("key", "question");
  await app.expectText("dialog h2", /Keyboard shortcuts/);
  display.xdotool("key", "Escape");
  await app.press("Resume");
  await app.expectText(".actions", /Pause/);
  display.xdotool("windowunmap", "--sync", app.window);
  await expect.poll(() => app.run("document.hidden")).toBe(true);
  display.xdotool("windowmap", "--sync", app.window, "windowfocus", app.window);
  await app.press("Resume");
  await app.expectText(".actions", /Pause/);
  await app.drop(5);
  await expect.poll(() => app.record("play").round.spent?.[2]).toBeGreaterThanOrEqual(1000);
});

test("the desktop window trades moves by link with a browser, and copies a picture", async ({ display, app: friend, page }) => {
  const app = await openWindow(display, play());
  for (const name of ["New game", "By link", "New game"]) await app.press(name);
  await app.expectText(".actions", /Send move/);
  await app.drop(4);
  await app.press("Send move");
  await app.expectStatus(/Copied/);

  await friend.open({}, "#/games");
  await friend.button("Paste a game").tap();
  await friend.dialog.getByRole("textbox").fill(String(app.clipboard()));
  await friend.dialog.locator(".button.primary").tap();
  await expect(friend.status).toContainText("Your turn");
  await friend.tap("5");
  await page.evaluate(() => void (navigator.share = async ({ text }) => (window.shared = text)));
  await friend.button("Send move").tap();
  const reply = await page.evaluate(() => window.shared);

  await app.press("Paste");
  await app.paste(`Bo wrote this today: ${reply} ${"and a long chat ".repeat(10_000)}`);
  await app.press("Open the game");
  await app.expectStacks(stacksOf("45"));

  for (const name of ["Games", "Analysis board"]) await app.press(name);
  await app.expectStacks(stacksOf("-"));
  await app.drop(WON[0]);
  for (const name of ["Share", "Share picture"]) await app.press(name);
  await app.expectText("dialog .outcome", /Copied/);
  const corners = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return [90, picture.width - 90].map((x) => String(pen.getImageData(x, 790, 1, 1).data.slice(0, 3)));
  }, [...app.clipboard("image/png")]);
  expect(corners, "a black disc, and an empty cell").toEqual(["20,22,23", "79,155,161"]);
});

test("text that starts the desktop app opens its move, as a link does on a phone", async ({ display }) => {
  const app = await openWindow(display, {}, [PROGRAM, "fourinarow://open#/play/1i6gaj6-4-ofm"]);
  await app.expectStatus(/invites you/);
  await app.expectStacks(stacksOf("4"));
});

test("a desktop app that is frozen, as a locked phone's is, charges its clock nothing", async ({ display }) => {
  const app = await openWindow(display, play({ moves: "44", clock: "three_minutes" }));
  await app.press("Resume");
  await app.expectText(".player", /2:5\d/);
  const secondsLeft = async () => Number((await app.all(".player"))[0].match(/2:(\d\d)/)[1]);
  const before = await secondsLeft();
  process.kill(app.app.pid, "SIGSTOP");
  // Longer than any gap that the clock takes for thinking.
  await new Promise((wake) => setTimeout(wake, 6000));
  process.kill(app.app.pid, "SIGCONT");
  await app.expectText(".actions", /Resume/);
  expect(before - (await secondsLeft())).toBeLessThan(5);
});

test("on the 1 MB main stack that iOS gives, the app gets through a game, a hint and a review", async ({ display }) => {
  const records = { ...round({ moves: "4455", level: "easy" }), ...settings() };
  const app = await openWindow(display, records, ["sh", "-c", 'ulimit -S -s 1024 && exec "$0"', PROGRAM]);
  expect(readFileSync(`/proc/${app.app.pid}/limits`, "utf8")).toMatch(/Max stack size +1048576 /);
  await app.expectStatus(/Your turn/);
  // The coach hears of the turn only once the first drawing has been acknowledged.
  await expect(async () => {
    if (!String(await app.all(".actions")).includes("Show me")) display.xdotool("key", "h");
    expect(String(await app.all("[role=status]"))).toMatch(/Drop in column/);
  }).toPass({ timeout: 40_000, intervals: [1000] });
  await app.drop(3);
  await app.expectStatus(/Your turn/);
  await app.drop((await app.stacks())[1] ? 6 : 2);
  await app.expectStatus(/You win/);
  await app.press("Review");
  await app.expectText(".message-title", /^(?!Checking)\w/);
});

test("a web view without container queries shows only that it is too old", async ({ display }) => {
  const app = await openWindow(display);
  const shown = () => app.run("document.body.innerText.trim()");
  expect(await shown()).not.toContain("too old");
  await app.evaluate(() => {
    for (const style of document.querySelectorAll("style")) style.textContent = style.textContent.replaceAll("container-type", "unheard-of");
  });
  expect(await shown()).toMatch(/^This device’s web view is too old for the game\.[^\n]*$/);
});
