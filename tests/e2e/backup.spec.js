import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { WON, library, play, progress, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const VERSION_1 = "tests/fixtures/version-1/backup.json";
const outcome = (page) => page.locator(".outcome");

async function exported({ app, page }) {
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Export").tap()]);
  return download.path();
}

test("a backup brings back what Erase removed, and a second import adds nothing", async ({ app, page }) => {
  const records = { ...round({ moves: "4453" }), ...settings({ theme: "dark" }), ...progress({ lessons: ["rules"] }) };
  await app.open({ ...records, ...library([{ moves: WON }]) }, "#/settings");
  const file = await exported({ app, page });

  await app.button("Erase my data").tap();
  await app.button("Erase everything").tap();
  await expect(outcome(page)).toHaveText("Your data was erased.");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.getByLabel("Import").setInputFiles(file);
  await expect(outcome(page)).toHaveText(
    "Imported, with 1 new game. Also taken: an unfinished round, puzzles and lessons, settings, names and New game choices.",
  );
  await app.button("Paste a backup").tap();
  await page.getByRole("textbox").fill(readFileSync(file, "utf8"));
  await app.button("Import", app.dialog).tap();
  await expect(outcome(page)).toHaveText("Imported. It held no new games.");
  expect(JSON.parse(readFileSync(await exported({ app, page })))).toEqual(JSON.parse(readFileSync(file)));
});

test("what an import left out is named, and can be taken too", async ({ app, page }) => {
  await app.open({ ...round({ moves: "77" }), ...settings({ speed: "fast" }) }, "#/settings");
  const backup = readFileSync(VERSION_1, "utf8").replace('"de"', "null").replace('"preset":3', '"preset":0');
  await page.getByLabel("Import").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(backup) });
  await expect(outcome(page)).toContainText(/3 new games.*Left out.*: an unfinished round, settings/);
  await expect(app.radio("Dark")).toBeChecked();
  await expect(app.radio("Fast")).toBeChecked();
  await app.button("Take those too").tap();
  await app.button("Take those too", app.dialog).tap();
  await expect(app.radio("Slow")).toBeChecked();
  await expect(app.button("Take those too")).toHaveCount(0);
  expect(await app.moves()).toBe("44533");
});

test("a phone's backup imports after a chat has quoted and rewrapped it", async ({ app, page }) => {
  const text = JSON.parse(readFileSync("tests/fixtures/version-2/backup-text.json"));
  await app.open(settings({ language: "en" }), "#/settings");
  await app.button("Paste a backup").tap();
  await page.getByRole("textbox").fill(`Mum wrote: “${text.replaceAll("\n", " ").replace(/.{37}/g, "$&\n> ")}”`);
  await app.button("Import", app.dialog).tap();
  await expect(outcome(page)).toContainText("Imported, with 3 new games.");
});

test("an import into full storage says that it is not stored", async ({ app, page }) => {
  await app.fillStorage();
  await app.open({ ...play(), ...settings({ language: "en" }) }, "#/settings");
  await page.evaluate(() => (window.isFull = true));
  await page.getByLabel("Import").setInputFiles(VERSION_1);
  await expect(outcome(page)).toContainText("could not be stored");
});

test("a bad backup changes nothing and names the cause", async ({ app, page }, { outputDir }) => {
  await app.open(round({ moves: "44" }), "#/settings");
  const file = join(outputDir, "backup.json");
  mkdirSync(outputDir, { recursive: true });
  for (const [cause, size] of [["cut short", 10], ["over 200 MB", 200_000_001]]) {
    writeFileSync(`${file}${size}`, '{"format":');
    truncateSync(`${file}${size}`, size);
    await page.getByLabel("Import").setInputFiles(`${file}${size}`);
    await expect(page.getByText(cause)).toContainText("Nothing was changed");
  }
  expect(await app.moves()).toBe("44");
});
