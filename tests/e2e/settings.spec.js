import { DRAWN, round } from "./support/records.js";
import { expect, test } from "./support/test.js";

const [LIGHT, DARK] = ["rgb(247, 244, 237)", "rgb(18, 24, 26)"];

test("settings apply at once and survive a reload", async ({ app, page }) => {
  await app.open({}, "#/settings");
  await app.radio("150%").tap();
  await app.radio("Dark").tap();
  await app.radio("Slow").tap();
  await app.switch("Landing marks").tap();
  await expect(page.locator("body")).toHaveCSS("background-color", DARK);
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("font-size", "24px");
  await expect(app.radio("Slow")).toBeChecked();
  await expect(page.locator("meta[name=theme-color]").first()).toHaveAttribute("content", DARK);
  await app.link("Play").tap();
  await app.column(1).waitFor();
  await expect(app.board.locator(".landing")).toHaveCount(0);
});

test("the system's scheme, contrast and motion are the defaults", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark", contrast: "more", reducedMotion: "reduce" });
  await app.open(round(), "#/settings");
  await expect(app.switch("High contrast")).toBeChecked();
  await app.switch("High contrast").tap();
  await expect(page.locator("body")).toHaveCSS("background-color", DARK);
  await app.radio("Light").tap();
  await expect(page.locator("body")).toHaveCSS("background-color", LIGHT);
  await app.link("Play").tap();
  await app.tap("4");
  await expect(app.board.locator(".piece")).toHaveCSS("animation-name", "none");
});

test("each screen has a title, takes the focus and is in the browser's history", async ({ app, page }) => {
  await app.open({}, "#/no-such-screen");
  await app.link("Learn").tap();
  await expect(page).toHaveTitle("Learn · Four in a Row");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await app.link("Rules and tips").tap();
  await expect(page.getByText("Connect Four")).toHaveCount(1);
  await page.goBack();
  await expect(app.link("Rules and tips")).toBeVisible();
  await page.goBack();
  await expect(app.status).toContainText("Your turn");
});

function recordSenses() {
  window.sensed = { notes: 0, vibrations: [], locks: 0 };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    window.sensed.notes++;
    start.call(this, when);
  };
  navigator.vibrate = (pattern) => window.sensed.vibrations.push(String(pattern));
  navigator.wakeLock.request = async () => {
    window.sensed.locks++;
    return { release: async () => window.sensed.locks-- };
  };
}

test("a drop, a full column and a win each sound and vibrate, unless switched off", async ({ app, page }) => {
  const sensed = () => page.evaluate(() => window.sensed);
  await page.addInitScript(recordSenses);
  await app.open(round({ moves: "44444412121" }));
  await app.tap("241");
  await expect.poll(async () => new Set((await sensed()).vibrations).size).toBe(3);
  const before = await sensed();
  expect(before.notes).toBeGreaterThanOrEqual(3);

  for (const [toggled, changes] of [[["Sound"], "vibrations"], [["Sound", "Vibration"], "notes"]]) {
    await app.link("Settings").tap();
    for (const name of toggled) await app.switch(name).tap();
    await app.link("Play").tap();
    await app.button("Undo").tap();
    const earlier = await sensed();
    await app.tap("1");
    await expect.poll(async () => (await sensed())[changes]).not.toEqual(earlier[changes]);
    expect(await sensed()).toEqual({ ...earlier, [changes]: expect.anything(), locks: 0 });
  }
});

test("a loss, a draw and a finished lesson each have a vibration of their own", async ({ app, page }) => {
  await page.addInitScript(recordSenses);
  const last = new Set();
  for (const [records, route, finish] of [
    [round({ moves: "121212" }), "", () => app.tap("1")],
    [round({ moves: "141454", level: "medium" }), "", () => app.tap("7")],
    [round({ moves: DRAWN.slice(0, -1) }), "", () => app.tap(DRAWN.at(-1))],
    [{}, "#/learn/centre", async () => (await app.tap("4"), await app.button("Next").tap(), await app.tap("4"))],
  ]) {
    await app.open(records, route);
    await finish();
    // All but that of a plain drop.
    const pattern = await page.waitForFunction(() => window.sensed.vibrations.find((pulses) => pulses !== "12"));
    last.add(await pattern.jsonValue());
  }
  expect(last.size).toBe(4);
});

test("a live two-player round keeps the screen on, until three minutes pass without a move", async ({ app, page }) => {
  const locks = () => expect.poll(() => page.evaluate(() => window.sensed.locks));
  await page.clock.install();
  await page.addInitScript(recordSenses);
  await app.open(round({ moves: "12121" }));
  await locks().toBe(1);
  await page.clock.fastForward("03:01");
  await locks().toBe(0);
  await app.tap("2");
  await locks().toBe(1);
  await app.tap("1");
  await locks().toBe(0);
});
