// The opening trainer.

import { expect, test } from "./support/test.js";

const SESSION = "#/learn/openings/session";
/** Two short lines of the shipped repertoire, in its place. */
const PLANNED = "44434474566\tfollow-up 5\tpp....\t!.....\n";
const OPEN = "42656\topen\t...\t!.!\n";

test.use({ reducedMotion: "reduce" });

const serve = (page, body) => page.route("**/openings.tsv", (route) => route.fulfill({ body }));

/** Plays Black's moves by keyboard, each once the trainer has said what matches `words`. */
async function play(app, moves, words) {
  for (const move of moves) {
    await expect(app.status).toContainText(words);
    const discs = await app.discs.count();
    await app.page.keyboard.press(move);
    await expect(app.discs).not.toHaveCount(discs);
  }
}

test("the shipped repertoire starts in the centre and says why, refutes a wrong move, and remembers it", async ({ app, page }) => {
  await app.open({}, "#/learn");
  await page.getByRole("link", { name: /Opening trainer/ }).tap();
  await expect(app.status).toContainText(/New: drop in column 4.*No other move wins/);
  await expect(app.column(4)).toHaveAccessibleDescription(/Drop here/i);
  await app.tap("1");
  await expect(app.status).toContainText("That gives up the win");
  await app.button("Show me").tap();
  await app.button("Forward").tap();
  await expect(app.discs).toHaveCount(2);

  await app.records();
  await page.reload();
  await expect(app.status).toContainText("Which move did you learn here?");
  await app.tap("4");
  await expect(app.status).toContainText("New: drop in column 4");
  await expect(page.locator(".top-bar")).toContainText("1 position known");
});

test("a line is shown, asked, ticked on the path, and comes back the next day", async ({ app, page }) => {
  await page.clock.setFixedTime("2027-01-12T12:00Z");
  await serve(page, PLANNED);
  await app.open({}, SESSION);
  await play(app, "444756", /rop in column/);
  await expect(app.status).toContainText(/Now follow up.*column 5/);
  await app.button("Next").tap();
  await play(app, "444756", "Your turn");
  await app.button("Done").tap();
  await expect(page.getByRole("link", { name: /Opening trainer/ })).toContainText("5 positions known");
  await expect(page.getByRole("link", { name: /Opening trainer/ }).getByRole("img", { name: "Done" })).toBeVisible();

  await app.records();
  await page.clock.setFixedTime("2027-01-13T12:00Z");
  await page.reload();
  await expect(page.getByRole("link", { name: /^Today/ })).toContainText("Opening lines");
  await page.getByRole("link", { name: /Opening trainer/ }).tap();
  await expect(app.status).toContainText("Your turn");
  await page.keyboard.press("h");
  await expect(app.status).toContainText("Drop in column 4");
  await expect(page.locator(".top-bar")).toContainText("4 positions known");
});

test("a line without a plan says so, is played out against Perfect, and leads back to the trainer", async ({ app, page }) => {
  await serve(page, OPEN);
  await app.open({}, SESSION);
  await play(app, "466", "New:");
  await expect(app.status).toContainText("you are on your own");
  await app.button("Play it out").tap();
  await expect(app.status).toContainText("Black to win in");
  await expect(app.discs).toHaveCount(6);
  await app.button("Skip").tap();
  await expect(app.status).toContainText("Which move did you learn here?");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Line 2");
});

test("a line's plan stays on the board while it is played out", async ({ app, page }) => {
  await serve(page, PLANNED);
  await app.open({}, SESSION);
  await play(app, "444756", /rop in column/);
  await app.button("Play it out").tap();
  await expect(app.status).toContainText("Black to win in");
  await expect(app.board.locator(".wins.black")).toHaveCount(1);
  await expect(app.board.locator(".pair").first()).toBeAttached();
});

test("a repertoire that cannot be read is said to be missing, until it can", async ({ app, page }) => {
  await serve(page, "<!doctype html>");
  await app.open({}, "#/learn/openings/train");
  await expect(page.getByText("openings could not be loaded")).toBeVisible();
  await expect(app.button("Retry")).toBeVisible();
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(app.status).toContainText("New: drop in column 4");
});
