import { readFileSync } from "node:fs";

import { WON, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";
import { LANGUAGES } from "./support/words.js";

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

test("the plural forms that src/ui/words/plural.rs is tested against are the browser's", async ({ page }) => {
  const rows = await page.evaluate((languages) => {
    const marks = { zero: "0", one: "1", two: "2", few: "f", many: "m", other: "-" };
    const numbers = [...Array(1030).keys()].filter((number) => number < 130 || number >= 1000);
    return languages.map((code) => `${code} ${numbers.map((number) => marks[new Intl.PluralRules(code).select(number)]).join("")}\n`);
  }, LANGUAGES);
  expect(readFileSync("tests/fixtures/plural-forms.txt", "utf8")).toBe(rows.join(""));
});

for (const language of LANGUAGES) {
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

for (const [language, words] of [
  ["es", /El bando blanco permitió.*Ahora el bando negro puede/],
  ["pt", /O lado branco permitiu.*Agora o lado preto pode/],
  ["it", /Il Bianco ha .*Ora il Nero può/],
]) {
  test(`in ${language}, a colour that stands for a player takes an article`, async ({ app }) => {
    await app.open(settings({ language }), "#/game/4455362");
    await expect(app.status).toContainText(words);
  });
}
