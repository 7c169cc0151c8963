import { DRAWN, EVEN_RECORD, LOST, WON, library, play, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const face = (page) => page.locator(".player .face");
const isDrawn = (images) => images.map((image) => image.complete && image.naturalWidth > 0);

test("the ladder has twenty animals, and choosing one turns matching off", async ({ app, page }) => {
  await app.open(settings());
  await app.button("New game").tap();
  await expect(page.getByRole("radio", { name: /, level \d/ })).toHaveCount(20);
  for (const name of ["Mouse, level 3, Easy", "Fox, level 7", "Wolf, level 16, Hard", "Owl, level 20, Perfect"]) await expect(app.radio(name)).toBeInViewport();
  await expect(app.switch("Match my strength")).toBeChecked();
  await expect(app.opponent("Frog")).toBeChecked();
  await app.opponent("Frog").tap();
  await expect(app.switch("Match my strength")).not.toBeChecked();
  await app.radio("Dog, level 11, Medium").press("ArrowLeft");
  await expect(app.opponent("Penguin")).toHaveAccessibleDescription(/^Penguin sees every three/);
  await app.button("New game", app.dialog).tap();
  await page.reload();
  await expect(page.locator(".player").last()).toContainText("PenguinLevel 10");
  await app.playOut();
});

test("only the face in view is downloaded at first, and the ladder draws all twenty", async ({ app, page, host }) => {
  await app.open();
  await expect.poll(() => face(page).locator("img").evaluateAll(isDrawn)).toEqual([true]);
  expect(host.served.map(({ path }) => path).filter((path) => path.includes("/faces/"))).toEqual([expect.stringMatching(/frog\.svg$/)]);
  await app.button("New game").tap();
  await expect.poll(() => page.locator(".ladder img").evaluateAll(isDrawn)).toEqual(Array(20).fill(true));
  expect(new Set(await page.locator(".ladder img").evaluateAll((images) => images.map(({ src }) => src))).size).toBe(20);
});

for (const [mood, moves] of Object.entries({ lost: WON, won: LOST, drew: DRAWN })) {
  test(`an animal that ${mood} still shows it after a reload, without moving again`, async ({ app, page }) => {
    await app.open(round({ moves, level: "medium" }));
    await expect(face(page)).toHaveAttribute("data-mood", mood);
    await expect(face(page)).toHaveCSS("animation-name", "none");
  });
}

test("the longest name fits its card on the smallest screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open(round({ level: 18 }));
  const name = page.locator(".player").getByText("Elephant");
  expect(await name.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("faces that were never shown are there without a connection", async ({ app, page, host }) => {
    await app.open({}, "#/settings");
    await expect(page.locator(".readiness")).toContainText("Ready to use offline");
    host.stop();
    await page.reload();
    await app.link("Play").tap();
    await app.button("New game").tap();
    await expect.poll(() => page.locator(".ladder img").evaluateAll(isDrawn)).toEqual(Array(20).fill(true));
  });
});

test("a face thinks on its turn, and moves once at the result", async ({ app, page }) => {
  await page.clock.install();
  await app.open(round({ moves: "121212", level: "medium" }));
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.poke(app.column(7));
  await expect(face(page)).toHaveAttribute("data-mood", "thinking");
  await page.clock.resume();
  await expect(face(page)).toHaveAttribute("data-mood", "won");
  await expect(face(page)).toHaveCSS("animation-name", "hop");
  await expect(face(page)).toHaveCSS("animation-iteration-count", "1");
});

test("a first win is told and ticked, shows no level yet, and leads to a harder round", async ({ app, page }) => {
  await app.open(play({ moves: "121212", opponent: { matched: 2 } }));
  await app.tap("1");
  await expect(page.locator("body > [aria-live]")).toContainText("Your first win against Frog. Still finding your level.");
  await expect(app.status).toContainText(/You win.*Your first win against Frog.*Still finding your level/);
  await expect(page.locator(".player").first()).not.toContainText("Level");
  const [, next] = (await app.status.innerText()).match(/Next: (\w+)\./);
  await app.button("Rematch").tap();
  await expect(page.locator(".player").last()).toContainText(new RegExp(`${next}Level [3-9]`));
  await app.button("New game").tap();
  await expect(app.opponent("Frog")).toHaveAccessibleDescription("Beaten.");
  await expect(app.opponent("Chick")).toHaveAccessibleDescription("");
});

test("a second win against an animal is no first win", async ({ app }) => {
  await app.open({ ...library(EVEN_RECORD), ...round({ moves: "121212", level: "medium" }) });
  await app.tap("1");
  await expect(app.status).toContainText(/You win.*Your level is 11$/);
  await expect(app.status).not.toContainText("first win");
});

test("the ladder in Games has the record against each animal, and starts a round", async ({ app, page }) => {
  await app.open(library([{ moves: WON, level: "easy" }, { moves: LOST, level: "hard" }]), "#/games");
  await page.getByText("Animals beaten: 1 of 20").tap();
  await expect(app.opponent("Wolf")).toBeChecked();
  await expect(page.locator(".tallies dd")).toHaveText(["0", "0", "1", "0", "0"]);
  await app.opponent("Mouse").tap();
  await expect(page.locator(".tallies dd")).toHaveText(["1", "0", "0", "1", "1"]);
  await app.button("Play against Mouse").tap();
  await expect(page.locator(".player").last()).toContainText("MouseEasy");
});

test("an upgrading player keeps their level, and has one of their own from their record", async ({ app, page }) => {
  await app.open({ ...library(EVEN_RECORD), ...round({ level: "medium" }) });
  await expect(page.locator(".player")).toHaveText([/Level 11/, /Medium/]);
  await app.button("New game").tap();
  await expect(app.switch("Match my strength")).not.toBeChecked();
  await page.keyboard.press("Escape");

  await app.link("Games").tap();
  await expect(page.locator(".standing .figure")).toHaveText("11");
  await expect(page.getByRole("progressbar", { name: "Progress to level 12" })).toBeVisible();
});

test("the table of what the player spots advises practising the weaker thing", async ({ app, page }) => {
  // Black takes a win in a column, and overlooks White's three on the bottom row.
  await app.open(library([WON, "71726364"].flatMap((moves) => Array(10).fill({ moves }))), "#/games");
  await expect(page.locator(".sight dl")).toContainText("Three in a column100%Three side by side0%");
  await page.getByRole("link", { name: "Practise spotting threes" }).tap();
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
  await app.open(settings(), "#/analysis/444");
  await page.getByRole("button", { name: "Play on" }).tap();
  await app.radio("White").check();
  await app.button("Play on", app.dialog).tap();
  await app.button("New game").tap();
  await expect(app.radio("Black")).toBeChecked();
});
