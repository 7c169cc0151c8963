import { readdirSync } from "node:fs";

import { findLayoutFaults } from "./support/layout.js";
import { WON, library, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const CODES = readdirSync("assets/locales").map((file) => file.replace(".ftl", ""));

test.describe("on an Austrian phone", () => {
  test.use({ locale: "de-AT" });

  test("German is the default, only it is fetched, and the setting overrides it", async ({ app, page, host }) => {
    await app.open({}, "#/settings");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    expect(host.served.map(({ path }) => path).filter((path) => path.endsWith(".ftl"))).toEqual([expect.stringMatching(/de\.ftl$/)]);
    await page.getByRole("combobox").selectOption("English");
    await expect(page).toHaveTitle("Settings · Four in a Row");
    await page.reload();
    await expect(page.getByRole("combobox")).toHaveValue("en");
  });

  test("English stands in while German is slow to arrive", async ({ app, page }) => {
    const stalled = new Promise((resolve) => page.route("**/de.ftl", resolve));
    await app.open();
    await expect(app.status).toContainText("Your turn");
    await (await stalled).continue();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
  });
});

test("Arabic mirrors the layout, but column 1 stays on the left", async ({ app, page }) => {
  await app.open({ ...round(), ...settings({ language: "ar" }) });
  const leftOf = async (locator) => (await locator.first().boundingBox()).x < (await locator.last().boundingBox()).x;
  expect(await leftOf(page.locator("nav a"))).toBe(false);
  expect(await leftOf(page.locator(".column"))).toBe(true);
  await page.locator(".column").first().tap();
  expect(await app.moves()).toBe("1");
});

const TIGHT_FITS = [
  { width: 320, height: 568, text_size: "normal" },
  { width: 1100, height: 720, text_size: "larger" },
];

for (const { language, width, height, text_size } of CODES.flatMap((language) => TIGHT_FITS.map((fit) => ({ language, ...fit })))) {
  test(`in ${language}, every screen fits ${width}×${height} in ${text_size} text and no word is split`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open({ ...round({ moves: "44" }), ...library([{ moves: WON }]), ...settings({ language, text_size }) });
    const screens = { "": ".play", puzzles: ".entry", "puzzles/daily": ".study", learn: ".lessons", games: ".tallies", [`game/${WON}`]: ".outcomes .loss", settings: "select" };
    for (const [route, mark] of Object.entries(screens)) {
      await page.evaluate((route) => (location.hash = `/${route}`), route);
      await page.locator(mark).first().waitFor();
      expect(await page.locator("body").evaluate(findLayoutFaults, { wholeWords: !["ja", "zh"].includes(language) }), route).toEqual([]);
      await expect(page.locator("body")).not.toContainText(/[{}]/);
    }
  });
}

for (const language of CODES) {
  test(`in ${language}, the actions stay in one row and in place when a round ends`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await app.open({ ...round({ moves: WON.slice(0, -1) }), ...settings({ language }) });
    const places = () => page.locator(".actions .button").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const before = await places();
    expect(new Set(before.map(({ top }) => top)).size).toBe(1);
    await page.keyboard.press(WON.at(-1));
    await page.locator(".actions .primary").waitFor();
    expect(await places()).toEqual(before);
  });
}
