import { LOST, WON, library, play, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const slider = (page) => page.getByRole("slider", { name: "Level" });

test("the names are stops on the slider, and choosing a level turns matching off", async ({ app, page }) => {
  await app.open(settings());
  await app.button("New game").tap();
  await expect(app.switch("Match my strength")).toBeChecked();
  await expect(slider(page)).toHaveValue("2");
  await app.radio("Medium").check();
  await expect(slider(page)).toHaveValue("11");
  await expect(app.switch("Match my strength")).not.toBeChecked();
  await slider(page).press("ArrowLeft");
  await expect(app.radio("Medium")).not.toBeChecked();
  await expect(slider(page)).toHaveAccessibleDescription(/rarely walks into a double threat/);
  await app.button("New game", app.dialog).tap();
  await page.reload();
  await expect(page.locator(".player").last()).toContainText("Level 10");
  await app.playOut();
});

test("a matched win says what was achieved, and the next round is harder", async ({ app, page }) => {
  await app.open(play({ moves: "121212", opponent: { matched: 2 } }));
  await app.tap("1");
  await expect(app.status).toContainText(/You win.*Your first win against level 2.*Your level is \d\.\d/);
  await expect(page.locator(".player").first()).toContainText(/Level \d\.\d/);
  await app.button("Rematch").tap();
  await expect(page.locator(".player").last()).toContainText("Level 4");
});

test("an upgrading player keeps their level, and has one of their own from their record", async ({ app, page }) => {
  const games = Array.from({ length: 40 }, (_, index) => ({ moves: index % 2 ? WON : LOST }));
  await app.open({ ...library(games), ...round({ level: "medium" }) });
  await expect(page.locator(".player")).toHaveText([/Level 1[01]\.\d/, /Medium/]);
  await app.button("New game").tap();
  await expect(app.switch("Match my strength")).not.toBeChecked();
  await page.keyboard.press("Escape");

  await app.link("Games").tap();
  await expect(page.locator(".standing .figure")).toHaveText([/^1[01]\.\d$/, "11"]);
  await expect(page.locator(".sight dt")).toHaveText(["Upright"]);
  await page.getByRole("link", { name: /^Practise/ }).tap();
  await expect(page).toHaveURL(/#\/puzzles\/threes/);
});

test("leaving a lost round counts as a loss, and the check says so", async ({ app }) => {
  await app.open(round({ moves: "147573", level: "easy" }));
  await app.newGame();
  await expect(app.dialog).toContainText("it will count as a loss");
  await app.button("Start new game").tap();
  await expect.poll(() => app.games()).toMatchObject([{ moves: "147573", resigned: "black" }]);
});

test("playing on as White leaves the usual colour alone", async ({ app, page }) => {
  await app.open(settings(), "#/game/444");
  await page.getByRole("button", { name: "Play on" }).tap();
  await app.radio("White").check();
  await app.button("Play on", app.dialog).tap();
  await app.button("New game").tap();
  await expect(app.radio("Black")).toBeChecked();
});
