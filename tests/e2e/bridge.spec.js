// Whatever crosses between Rust and the page takes another way in the native apps than on the web.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { stacksOf } from "./support/app.js";
import { expect, test } from "./support/display.js";
import { DRAWN, WON, library, play } from "./support/records.js";
import { openWindow } from "./support/window.js";

const LIMIT = 20_000_000;

test("in the desktop window a backup is exported, and pasted back at any length", async ({ display }) => {
  const app = await openWindow(display, library(Array(1500).fill({ moves: DRAWN })));
  await app.press("Settings");
  await app.press("Export");
  await app.expectText(".outcome", /Saved as/);
  const backup = readFileSync(join(display.home, readdirSync(display.home).find((name) => name.endsWith(".json"))), "utf8");
  expect(backup.length).toBeGreaterThan(200_000);
  await app.press("Erase my data");
  await app.press("Erase everything");
  await app.expectText(".outcome", /erased/);

  await app.press("Paste a backup");
  await app.paste(backup);
  display.xdotool("key", "space");
  await app.press("Import");
  await app.expectText(".outcome", /Imported, with 1,?500 new games/);

  await app.press("Paste a backup");
  // A phone's keyboard can insert its clipboard without a paste.
  await app.awaitAll("dialog textarea");
  await app.run("document.querySelector('dialog textarea').focus()");
  await app.evaluate((text) => document.execCommand("insertText", false, text), backup);
  await app.press("Import");
  await app.expectText(".outcome", /no new games/);

  await app.press("Paste a backup");
  await app.paste(` ${backup}`.padEnd(LIMIT + 1));
  await app.press("Import");
  await app.expectText(".fault", /over 20 MB/);
  await app.paste(backup.padEnd(LIMIT));
  await app.expectText(".fault", /^$/);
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
  await app.press("Share.*");
  await app.expectText("dialog .outcome", /Copied/);

  await friend.open({}, "#/games");
  await friend.button("Paste a game").tap();
  await friend.dialog.getByRole("textbox").fill(String(app.clipboard()));
  await friend.dialog.locator(".button.primary").tap();
  await expect(friend.status).toContainText("Your turn");
  await friend.tap("5");
  await friend.button("Send move").tap();
  const reply = await friend.dialog.getByRole("textbox").inputValue();

  for (const name of ["Close", "Games", "Paste a game"]) await app.press(name);
  await app.paste(`${reply} ${"and a long chat ".repeat(10_000)}`);
  await app.press("Review");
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

test("a web view without container queries shows only that it is too old", async ({ display }) => {
  const app = await openWindow(display);
  const shown = () => app.run("document.body.innerText");
  expect(await shown()).not.toContain("too old");
  await app.evaluate(() => {
    for (const style of document.querySelectorAll("style")) style.textContent = style.textContent.replaceAll("container-type", "unheard-of");
  });
  expect(await shown()).toMatch(/^This device’s web view is too old for the game\.[^\n]*$/);
});
