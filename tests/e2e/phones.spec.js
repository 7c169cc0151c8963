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

test("the Android app takes text that started it, and a link that comes while it runs", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.waiting = ["We played 4453"];
    window.activity = { takeArrival: () => window.waiting.pop() };
  });
  await page.addInitScript(`{${readFileSync("android/arrival.js", "utf8")}}`);
  await page.goto(app.url);
  await expect(app.dialog.getByRole("textbox")).toHaveValue("We played 4453");
  await page.evaluate(() => {
    window.waiting.push("fourinarow://open#/play/1i6gaj6-4-ofm");
    document.dispatchEvent(new Event("app:arrival"));
  });
  await expect(app.status).toContainText("invites you");
  await expect(app.dialog).toHaveCount(0);
});

const ABSENCES = {
  "an app switch": async (page) => {
    const setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    await page.evaluate(setHidden, true);
    await page.clock.runFor(4000);
    await page.evaluate(setHidden, false);
  },
  "a lock that stops the page unannounced": (page) => page.clock.fastForward(600_000),
};

for (const [absence, stayAway] of Object.entries(ABSENCES)) {
  test(`a clock charges nothing for ${absence}, and waits for Resume`, async ({ app, page }) => {
    await page.clock.install();
    await app.open(play({ moves: "44", clock: "three_minutes" }));
    await app.button("Resume").tap();
    await expect(page.locator(".player").first()).toContainText(/2:5\d/);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1500));
    const secondsLeft = async () => Number((await page.locator(".player").first().innerText()).match(/2:(\d\d)/)[1]);
    const before = await secondsLeft();
    await stayAway(page);
    await expect(app.button("Resume")).toBeVisible();
    expect(before - (await secondsLeft())).toBeLessThanOrEqual(1);
  });
}

test("a backup is read whole as Notepad saves it, and across the pieces in which it crosses", async ({ app, page }) => {
  await app.open(library([{ moves: WON }]), "#/settings");
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Export").tap()]);
  const backup = readFileSync(await download.path(), "utf8");
  // One of the two has a character that straddles each seam.
  const long = ["a", "ab"].map((name) => backup.replace("{", `{"${name}":"${"🙂".repeat(600_000)}",`));
  for (const buffer of [Buffer.from(`\ufeff${long[0]}`), Buffer.from(`\ufeff${long[1]}`, "utf16le")]) {
    await page.reload();
    await page.getByLabel("Import").setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer });
    await expect(page.locator(".outcome")).toContainText("no new games");
  }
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
