// Two people at one device. The rules of matches and clocks are tested in src/state.

import { App } from "./support/app.js";
import { DRAWN, WON, library, play } from "./support/records.js";
import { expect, test } from "./support/test.js";

const times = (page) => page.locator(".time");

test("a first launch offers a friend, and then plays as two always have", async ({ app, page }) => {
  await app.open();
  await app.button("Play a friend instead").tap();
  await expect(app.status).toContainText("Black to move");
  await expect(page.locator(".player")).toHaveText(["Player 1Black0", "Player 2White0"]);
  await expect(app.button("Hint")).toBeVisible();
});

test("a match is set up with recent names, lasts through reloads, and reopens on Undo", async ({ app, page }) => {
  await app.open(library([{ moves: DRAWN, level: null, names: ["Fox", "Owl"] }]));
  await app.button("New game").tap();
  await app.radio("2 Player (local)").check();
  await page.getByRole("textbox", { name: "Player 2" }).pressSequentially("Fox");
  await app.button("Owl").tap();
  await expect(page.getByRole("textbox", { name: "Player 1" })).toHaveValue("Owl");
  await app.radio("First to 2").check();
  await app.button("New game", app.dialog).tap();

  for (const [winner, pips] of [["Owl", 1], ["Fox", 2]]) {
    await app.tap(WON);
    await page.reload();
    await expect(app.status).toContainText(`${winner} wins`);
    await expect(page.locator(".pips .earned")).toHaveCount(pips);
    await app.button("Rematch").tap();
  }
  await app.newGame();
  await expect(app.dialog).toContainText("Leave this match?");
  await app.button("Keep playing").tap();
  await app.tap(WON);
  await expect(app.status).toContainText(/Owl wins the match.*2 to 1/);
  await app.button("Undo").tap();
  await expect(page.locator(".pips .earned")).toHaveCount(2);
  await app.tap("32");
  await expect(app.status).toContainText(/Fox wins the match.*2 to 1/);
  await app.link("Games").tap();
  await expect(page.locator(".rivalries li")).toHaveText(["Owl 1 – 2 Fox 1 draw"]);
});

test("help shows only on its player's turn, and can be changed in the round", async ({ app }) => {
  await app.open(play({ moves: "11223", help: ["none", "threats"] }));
  await expect(app.board.locator(".arrow")).toHaveCount(1);
  await app.tap("7");
  await expect(app.discs).toHaveCount(6);
  await expect(app.board.locator(".arrow")).toHaveCount(0);
  await app.button("Player 1, Black, score 0").tap();
  await app.radio("Traps").check();
  await app.button("Done").tap();
  await expect(app.column(4)).toHaveAccessibleDescription(/Drop here/);
});

test.describe("clocks", () => {
  /** Opens a round in which time passes only when the test says so. */
  async function timed({ app, page }, choices) {
    await page.clock.install();
    await app.open(play(choices));
    await page.clock.pauseAt(Date.now() + 60_000);
  }

  test("they start with the first disc, warn, and lose the round on time", async ({ app, page }) => {
    await timed({ app, page }, { clock: "ten_seconds_a_move" });
    await page.clock.runFor(20_000);
    await app.poke(app.column(4));
    await app.settle();
    await page.clock.runFor(7500);
    await expect(times(page)).toHaveText(["0:10", "0:03"]);
    await expect(app.status).toContainText("Time is running out");
    await page.clock.runFor(3000);
    await expect(app.status).toContainText(/Player 1 wins.*Player 2 ran out of time/);
    await page.clock.resume();
    await app.link("Games").tap();
    await expect(page.locator(".past-games")).toContainText("decided by the clock");
  });

  const ABSENCES = {
    Pause: (app) => app.poke(app.button("Pause")),
    "a sheet": async (app) => {
      await app.page.keyboard.press("n");
      await app.dialog.waitFor();
      await app.page.clock.runFor(100_000);
      await app.page.keyboard.press("Escape");
    },
    "a hidden app": (app) =>
      app.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }),
    "another tab of the app": async (app) => {
      await app.poke(app.link("Learn"));
      await app.page.clock.runFor(100_000);
      await app.poke(app.link("Play"));
    },
    "a sleeping device": (app) => app.page.clock.fastForward(100_000),
    "a reload": async (app) => {
      await app.page.clock.runFor(100);
      await app.page.clock.resume();
      await app.page.reload();
      await app.board.waitFor();
      await app.page.clock.pauseAt((await app.page.evaluate(() => Date.now())) + 60_000);
    },
  };
  for (const [absence, leave] of Object.entries(ABSENCES)) {
    test(`${absence} costs no time, and hides the board until Resume`, async ({ app, page }) => {
      await timed({ app, page }, { clock: "one_minute" });
      await app.poke(app.column(4));
      await app.settle();
      await page.clock.runFor(5200);
      await leave(app);
      await expect(app.status).toContainText("Paused");
      await page.clock.runFor(100_000);
      await expect(times(page)).toHaveText(["1:00", "0:55"]);
      expect(await app.stacks()).toEqual(Array(7).fill(""));
      await app.poke(app.button("Resume"));
      await expect(app.discs).toHaveCount(1);
      await page.clock.runFor(2000);
      await expect(times(page)).toHaveText(["1:00", "0:53"]);
    });
  }

  test("setting the device's clock changes nothing, and Undo gives the time back", async ({ app, page }) => {
    await timed({ app, page }, { clock: "one_minute" });
    await app.poke(app.column(4));
    await app.settle();
    await page.clock.runFor(4500);
    await page.clock.setSystemTime(Date.now() + 3_600_000);
    await app.poke(app.column(3));
    await app.settle();
    await page.clock.runFor(2500);
    await expect(times(page)).toHaveText(["0:58", "0:56"]);
    await page.keyboard.press("u");
    await expect(times(page)).toHaveText(["1:00", "1:00"]);
    await expect(app.status).toContainText("White to move");
  });

  test("only the tab that moved or resumed last runs them", async ({ app, context, host }) => {
    await app.open(play({ clock: "three_minutes" }));
    const other = new App(await context.newPage(), host.url);
    await other.open();
    await app.tap("4");
    // A tick of the first tab at the very moment of the press pauses the second again.
    await expect(async () => {
      if (await other.button("Resume").isVisible()) await other.button("Resume").tap();
      await expect(app.status).toContainText("Paused", { timeout: 2000 });
      await expect(other.status).toContainText("White to move", { timeout: 2000 });
    }).toPass({ timeout: 30_000 });
    await other.tap("3");
    await expect(app.status).toContainText("Paused");
    await expect(other.status).toContainText("Black to move");
  });
});

test("face to face, each player has a card turned their way, and both tell the result", async ({ app, page }) => {
  await app.open(play({ moves: "121212", names: ["Owl", "Fox"], face_to_face: true }));
  const [far, near] = [page.locator(".far"), page.locator(".near")];
  await expect(near).toContainText(/Owl.*Your turn/);
  await expect(far).toHaveCSS("rotate", "180deg");
  const [above, board, below] = await Promise.all([far, app.board, near].map((part) => part.boundingBox()));
  expect(above.y < board.y && board.y < below.y).toBe(true);
  await app.tap("1");
  await expect(far).toContainText(/Fox.*Owl wins/);
  await expect(near).toContainText(/Owl.*You win/);
});

test("face to face, both cards say that the game is paused, and a long name leaves room for the turn", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open(play({ moves: "44", names: ["W".repeat(40), "Fox"], face_to_face: true, clock: "three_minutes" }));
  await expect(page.locator(".player b")).toHaveText(["Paused", "Paused"]);
  await app.button("Resume").tap();
  const turn = page.locator(".near b");
  await expect(turn).toHaveText("Your turn");
  expect(await turn.evaluate((line) => line.scrollWidth <= line.clientWidth)).toBe(true);
});
