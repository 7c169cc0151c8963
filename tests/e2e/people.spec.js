// Discs, names and wins that belong to people. Their rules are tested in src/state.

import { LOST, WON, play, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const DISCS = ["heart", "sun", "leaf", "moon", "bolt", "drop"];
const card = (page, seat) => page.locator(".player").nth(seat);

test("a chosen disc stays its owner's from round to round, on the board, in Games and in the review", async ({ app, page }) => {
  await app.open(play());
  await card(page, 0).tap();
  await app.radio("Heart").check();
  await app.button("Done").tap();
  await expect(app.status).toContainText("Heart to move");
  await app.tap("44");
  await expect(app.column(4)).toHaveAccessibleName("Column 4: heart, sun");
  await app.tap("343414");
  await expect(app.status).toContainText("Sun wins");
  await app.button("Rematch").tap();
  await page.reload();
  await expect(app.status).toContainText("Sun to move");
  await expect(app.button("Heart, Heart, score 0")).toBeVisible();

  await app.link("Games").tap();
  await page.getByRole("link", { name: /Sun won/ }).tap();
  await expect(page.locator("main")).toHaveAttribute("data-black", "heart");
  await app.link("Puzzles").tap();
  await expect(page.locator("main")).not.toHaveAttribute("data-black");
});

test("the player has a disc against the computer too", async ({ app, page }) => {
  await app.open({ ...round({ level: "easy" }), ...settings() });
  await card(page, 0).tap();
  await app.radio("Leaf").check();
  await app.button("Done").tap();
  await app.newGame("Opponent");
  await expect(page.getByRole("button", { name: /^Column \d: moon$/ })).toHaveCount(1);
});

test("a rename keeps the score and the record, and seating someone else asks first and starts afresh", async ({ app, page }) => {
  await app.open(play({ moves: WON, names: ["Zoe", "Bo"] }));
  await card(page, 0).tap();
  await page.getByRole("textbox").fill("Ada");
  await page.keyboard.press("Escape");
  await expect(app.status).toContainText("Ada wins");

  await card(page, 0).tap();
  await app.button("New player").tap();
  await expect(app.dialog).toContainText("go back to 0");
  await app.button("Change").tap();
  await page.getByRole("textbox").fill("ada");
  await expect(app.dialog).toContainText("has played here before");
  await page.getByRole("textbox").fill("Cy");
  await app.button("Done").tap();
  await expect(app.button("Cy, White, score 0")).toBeVisible();
  await app.link("Games").tap();
  await expect(page.locator(".rivalries li")).toHaveText(["Ada 1 – 0 Bo"]);
});

test("they choose who starts, and the one who is not to move can resign", async ({ app }) => {
  await app.open(play({ names: ["Ada", "Bo"] }));
  await expect(app.button("Resign")).toBeDisabled();
  await app.newGame("Bo");
  await expect(app.status).toContainText("Bo, your turn");
  await app.tap("4");
  await app.button("Resign").tap();
  await app.radio("Bo").check();
  await app.button("Resign", app.dialog).tap();
  await expect(app.status).toContainText(/Ada wins.*Bo resigned/);
});

test("a win is celebrated once, a match more, and a loss not at all", async ({ app, page }) => {
  const pieces = page.locator(".confetti i");
  const counts = [];
  for (const more of [{}, { goal: 2, earlier_wins: [1, 0] }]) {
    await app.open(play({ moves: WON.slice(0, -1), ...more }));
    const count = page.waitForFunction(() => document.querySelectorAll(".confetti.black i").length);
    await app.tap("1");
    counts.push(await (await count).jsonValue());
    await expect(pieces).toHaveCount(0);
    await app.link("Games").tap();
    await app.link("Play").tap();
    await expect(app.status).toContainText("Player 1 wins");
    expect(await pieces.count()).toBe(0);
  }
  expect(counts[1]).toBeGreaterThan(2 * counts[0]);
  await app.open({ ...round({ moves: LOST.slice(0, -1), level: "hard" }), ...settings({ speed: "slow" }) });
  await expect(app.status).toContainText("wins");
  expect(await pieces.count()).toBe(0);
});

test("Undo after a loss goes on as practice, says so, and leaves one game that counts as lost", async ({ app, page }) => {
  await app.open(round({ moves: LOST, level: "easy" }));
  await app.button("Undo").tap();
  await expect(app.status).toContainText("This counts as a loss");
  await expect(card(page, 0)).toContainText("Practice");
  await app.tap("1");
  await app.link("Games").tap();
  await expect(page.locator(".past-games li")).toHaveText([/counted as a loss/]);
});

test("in greyscale, each disc differs from every other and from an empty cell on every board", async ({ app, page }) => {
  await app.open(play({ moves: "4", discs: ["heart", "sun"] }));
  const clip = await app.discs.boundingBox();
  const grey = async (x) => {
    const picture = (await page.screenshot({ clip: { ...clip, x }, scale: "css" })).toString("base64");
    return page.evaluate(async (picture) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (it) => it.charCodeAt(0))]));
      const pen = new OffscreenCanvas(20, 20).getContext("2d");
      pen.filter = "grayscale(1)";
      pen.drawImage(bitmap, -3, -3, 26, 26);
      return [...pen.getImageData(0, 0, 20, 20).data.filter((_, index) => index % 4 === 0)];
    }, picture);
  };
  const set = (selector, name, value) => page.locator(selector).evaluate((it, [name, value]) => (it.dataset[name] = value), [name, value]);
  const [discs, holes] = [{}, {}];
  for (const disc of DISCS) discs[disc] = await set("main", "black", disc).then(() => grey(clip.x));
  const step = (await app.column(4).boundingBox()).width;
  for (const board of ["teal", "wood", "blue"]) holes[board] = await set(".app", "board", board).then(() => grey(clip.x + step));
  for (const [name, one] of Object.entries(discs)) {
    for (const [otherName, other] of Object.entries({ ...discs, ...holes }).filter(([it]) => it !== name)) {
      const plainlyDifferent = one.filter((shade, index) => Math.abs(shade - other[index]) > 40).length;
      expect(plainlyDifferent / one.length, `${name} and ${otherName}`).toBeGreaterThan(0.15);
    }
  }
});
