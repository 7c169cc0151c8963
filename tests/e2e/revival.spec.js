// What a phone does to an app out of sight, done to the desktop window. They share their renderer.

import { stacksOf } from "./support/app.js";
import { storedMoves } from "./support/desktop.js";
import { expect, test } from "./support/display.js";
import { play, settings } from "./support/records.js";
import { openWindow } from "./support/window.js";

const AGAINST_A_SLOW_COMPUTER = { ...play({ moves: "4453", opponent: { computer: 2 } }), ...settings({ speed: "slow" }) };

async function expectToPlayOn(app, movesSoFar) {
  await expect.poll(() => storedMoves(app.display)).toHaveLength(movesSoFar);
  await app.expectStacks(stacksOf(storedMoves(app.display)));
  await app.expectStatus(/Your turn/);
  await app.drop(7);
  await expect.poll(() => storedMoves(app.display)[movesSoFar]).toBe("7");
}

test("when its web process is ended, the app comes back on the same screen and round", async ({ display }) => {
  const app = await openWindow(display, AGAINST_A_SLOW_COMPUTER);
  await app.drop(1);
  app.signal("WebKitWebProcess", "SIGKILL");
  await app.followReplacement();
  await expectToPlayOn(app, 6);

  await app.press("Settings");
  await app.expectText("h1", /Settings/);
  display.xdotool("windowsize", "--sync", app.window, 500, 700);
  await expect.poll(() => app.run("innerWidth")).toBe(500);
  app.signal("WebKitWebProcess", "SIGKILL");
  await app.followReplacement();
  await app.expectText("h1", /Settings/);
  expect(await app.run("[innerWidth, innerHeight]")).toEqual([500, 700]);
  // The page's scripts are heard again.
  display.xdotool("key", "question");
  await app.expectText("dialog h2", /Keyboard shortcuts/);
});

test("after edits were sent into a dropped socket in the computer's turn, the screen matches the round", async ({ display }) => {
  const app = await openWindow(display, AGAINST_A_SLOW_COMPUTER);
  const [port] = app.pagePorts();
  expect(app.hasSocketTo(port)).toBe(true);
  await app.drop(1);
  app.signal("WebKitWebProcess", "SIGSTOP");
  app.signal("WebKitNetworkProcess", "SIGKILL");
  await expect.poll(() => app.hasSocketTo(port)).toBe(false);
  app.signal("WebKitWebProcess", "SIGCONT");
  await app.followReplacement();
  await expectToPlayOn(app, 6);
});

test("an app that went out of sight first has no socket to lose, and keeps its page", async ({ display }) => {
  const app = await openWindow(display, AGAINST_A_SLOW_COMPUTER);
  const connections = () => app.pagePorts();
  await app.run("window.isSamePage = true");
  await app.drop(1);
  for (let time = 0; time < 2; time++) {
    await expect.poll(connections).toHaveLength(1);
    display.xdotool("windowunmap", "--sync", app.window);
    await expect.poll(connections).toHaveLength(0);
    app.signal("WebKitNetworkProcess", "SIGKILL");
    display.xdotool("windowmap", "--sync", app.window, "windowfocus", app.window);
  }
  await expectToPlayOn(app, 6);
  expect(await app.run("window.isSamePage")).toBe(true);
});
