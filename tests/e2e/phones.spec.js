// What differs on a phone, as far as Chromium can stand in for it.

import { readFileSync } from "node:fs";

import { findStageFaults } from "./support/layout.js";
import { WON, library, play, settings } from "./support/records.js";
import { poseAsSafari } from "./support/safari.js";
import { expect, test } from "./support/test.js";

/** Each runs that app's own script, and returns what sets the system's text size. */
const APPS = {
  async iOS(page) {
    await page.evaluate(`{${readFileSync("ios/text-size.js", "utf8")}}`);
    return (scale) => page.locator("#system-text").evaluate((probe, scale) => (probe.style.fontSize = `${17 * scale}px`), scale);
  },
  async Android(page) {
    await page.evaluate(() => void (window.activity = { fontScale: () => window.fontScale ?? 1 }));
    await page.evaluate(`{${readFileSync("android/text-size.js", "utf8")}}`);
    return (scale) =>
      page.evaluate((scale) => {
        window.fontScale = scale;
        document.dispatchEvent(new Event("app:font-scale"));
      }, scale);
  },
};

for (const [phone, attach] of Object.entries(APPS)) {
  test(`the ${phone} app multiplies the system's text size by its own, up to twice the usual`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await app.open({ ...play({ moves: "4453" }), ...settings() });
    const setSystemText = await attach(page);
    for (const [own, system, pixels] of [["150%", 1, 24], ["100%", 2, 32], ["125%", 1, 20], ["200%", 3, 32]]) {
      await app.link("Settings").tap();
      await app.radio(own).check();
      await app.link("Play").tap();
      await setSystemText(system);
      await expect(page.locator("html")).toHaveCSS("font-size", `${pixels}px`);
      await expect.poll(() => page.evaluate(findStageFaults)).toEqual([]);
    }
  });
}

test("the Android app hands a picture to its activity", async ({ app, page }) => {
  await app.open({}, "#/analysis/4453");
  await page.evaluate(() => void (window.activity = { sharePicture: (...given) => (window.shared = given) }));
  await page.evaluate(`{${readFileSync("android/share.js", "utf8")}; null}`);
  await app.button("Share").tap();
  await app.button("Share picture").tap();
  const [name, base64] = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect(name).toBe("four-in-a-row-4453.png");
  expect(atob(base64)).toMatch(/^\x89PNG.*IEND.{4}$/s);
});

test("a native app's text boxes keep the menu that Dioxus cancels elsewhere", async ({ app, page }) => {
  await app.open({}, "#/games");
  await page.evaluate(() => document.addEventListener("contextmenu", (event) => event.preventDefault()));
  await page.evaluate(`{${readFileSync("src/platform/native/text-menu.js", "utf8")}}`);
  await app.button("Paste a game").tap();
  const hasMenu = (element) => element.dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true }));
  expect(await app.dialog.getByRole("textbox").evaluate(hasMenu)).toBe(true);
  expect(await app.dialog.evaluate(hasMenu)).toBe(false);
});

for (const [browser, count] of [["Chrome/140.0", 1], ["Firefox/140.0", 0]]) {
  test.describe(browser, () => {
    test.use({ userAgent: `Mozilla/5.0 (Android 15; Mobile) ${browser}` });

    test("vibration is offered only if it works", async ({ app }) => {
      await app.open({}, "#/settings");
      await expect(app.switch("Sound")).toBeVisible();
      await expect(app.switch("Vibration")).toHaveCount(count);
    });
  });
}

test("Safari's player is told between games that their data may go, can carry it over, and is told once", async ({ app, page }) => {
  await poseAsSafari(page);
  await app.open(play({ moves: "121212" }), "#/settings");
  await expect(page.getByText("may delete it after a week")).toBeVisible();
  await expect(page.getByText("starts empty there")).toBeVisible();
  await app.link("Play").tap();
  await app.tap("1");
  await expect(app.status).toContainText("wins");
  await expect(app.notice).toHaveCount(0);

  await app.link("Games").tap();
  await expect(app.notice).toContainText("may delete your games");
  await app.button("Keep them").tap();
  await expect(app.dialog).toContainText("Add to Home Screen");
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Export", app.dialog).tap()]);
  expect(readFileSync(await download.path(), "utf8")).toContain(WON);
  await app.button("Close").tap();
  await expect(app.notice).toHaveCount(0);

  await page.reload();
  await app.link("Settings").tap();
  await expect(page.getByText("may delete it after a week")).toBeVisible();
  await expect(app.notice).toHaveCount(0);
});

test("on the home screen nothing is said of losing data", async ({ app, page }) => {
  await poseAsSafari(page, { standalone: true });
  await app.open(library([{ moves: WON }]), "#/settings");
  await app.link("Games").tap();
  await expect(page.getByRole("link", { name: /Won/ })).toBeVisible();
  await app.link("Settings").tap();
  await expect(page.getByText("kept only on this device")).toBeVisible();
  await expect(app.notice).toHaveCount(0);
});
