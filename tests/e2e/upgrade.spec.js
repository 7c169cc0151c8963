// A release itself, played and then replaced by this one. `scripts/try-upgrade` runs these.

import { App, stacksOf } from "./support/app.js";
import { BRIM, PROGRAM, launch, plant, playUntil } from "./support/desktop.js";
import { expect, test } from "./support/display.js";
import { SITE } from "./support/host.js";
import { WON } from "./support/records.js";

const { RELEASED_SITE, RELEASED_APP } = process.env;
test.skip(!RELEASED_SITE || !RELEASED_APP, "needs builds of the last release");
test.use({ serviceWorkers: "allow" });

/** Every release opens it. */
const VERSION_1 = {
  version: 1,
  round: { level: null, first_seat: "black", seed: 1, started: 1_800_000_000, moves: BRIM, resigned: false, preset: 0, help: { hint: false, undo: false } },
  names: ["Ada", "Bo"],
  earlier_wins: [3, 2],
};

test("the site is upgraded in place, beside a tab that is still open", async ({ app, page, context, host }) => {
  host.folder = RELEASED_SITE;
  await app.open({}, "#/settings");
  await page.evaluate(() => navigator.serviceWorker.ready);
  await app.radio("Dark").tap();
  await page.goto(`${host.url}#/learn/open-two`);
  for (const column of "34") {
    await app.tap(column);
    await app.button("Next").tap();
  }
  await app.link("Play").tap();
  await app.newGame("2 Player (local)");
  await app.button("Player 1, Black, score 0").tap();
  await page.getByRole("textbox", { name: "Player 1" }).fill("Ada");
  await app.button("Done").tap();
  await app.tap(WON);
  await app.button("Rematch").tap();
  await app.tap("45");

  host.folder = SITE;
  await page.evaluate(async () => {
    const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await taken;
  });
  const fresh = new App(await context.newPage(), host.url);
  await fresh.open();
  await expect(fresh.button("Ada, White, score 1")).toBeVisible();
  await expect(fresh.page.locator(".app")).toHaveAttribute("data-theme", "dark");
  expect(JSON.parse(await fresh.stored("progress")).lessons).toEqual({ "open-two": true });

  await fresh.tap("45454");
  await fresh.button("Rematch").tap();
  await fresh.tap("7");
  await fresh.records();
  await page.reload();
  await expect(app.button("Ada, Black, score 1")).toBeVisible();
  expect(await app.stacks()).toEqual(stacksOf("7"));
  await app.link("Games").tap();
  await expect(page.locator(".past-games strong")).toHaveText(["Player 2 won", "Ada won"]);
  await expect(app.notice).toHaveCount(0);
});

test("the desktop app is upgraded in place", async ({ display }) => {
  plant(display, { "1/round": VERSION_1 });
  const old = await launch(display, RELEASED_APP);
  await playUntil(display, new RegExp(`^${BRIM}1$`), "key", 1);
  await display.kill(old.app);
  const { stored } = await launch(display, PROGRAM);
  await playUntil(display, new RegExp(`^${BRIM}17$`), "key", 7);
  expect(stored()).toMatchObject({ seated: [{ name: "Ada" }, { name: "Bo" }], earlier_wins: [3, 2] });
});
