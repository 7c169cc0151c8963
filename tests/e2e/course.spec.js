import { progress, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const FIRST_LESSONS = ["rules", "centre", "double", "stacked", "under", "open-two", "diagonals", "parity"];

async function followHint(app) {
  await expect(app.button("Hint")).toBeEnabled();
  const discs = await app.discs.count();
  await app.page.keyboard.press("h");
  await app.page.keyboard.press((await app.board.locator(".best").getAttribute("aria-label")).match(/\d/)[0]);
  await expect(app.discs).not.toHaveCount(discs);
}

/** Follows the hints to the end of a drill, by keyboard alone. */
async function playOut(app) {
  for (;;) {
    await expect(app.status).toContainText(/to win|Hold the draw|You won it|You held the draw/);
    if (/You won|You held/.test(await app.status.innerText())) return;
    await followHint(app);
  }
}

async function answer(app, keys) {
  for (const key of keys) {
    await expect(app.status).toContainText("to move");
    await app.page.keyboard.press(key);
    await app.button("Next").tap();
  }
}

test("the first lessons follow one another, with feedback and a tick", async ({ app, page }) => {
  await app.open({}, "#/learn/centre");
  await app.tap("1");
  await expect(app.status).toContainText("That gives up Black’s advantage");
  await expect(app.button("Next")).toBeDisabled();

  await app.open({}, "#/learn/rules");
  await answer(app, "1454" + "44" + "363");
  await app.link("Learn").tap();
  await expect(page.getByRole("img", { name: "Done" })).toHaveCount(3);
});

test("odd and even rows are shown before they are told", async ({ app }) => {
  await app.open(settings(), "#/learn/parity");
  await expect(app.status).toContainText("Watch who fills the shaded rows");
  await expect(app.board.locator(".shaded")).toHaveCount(3);
  await expect(app.status).toContainText("Black gets rows 1, 3 and 5", { timeout: 30_000 });
  await app.button("Next").tap();
  await app.tap("5");
  await expect(app.status).toContainText("Now drop on top of each white disc");
});

test("the course goes on from the first release's ticks, refutes a wrong move and ends against Perfect", async ({ app, page }) => {
  await app.open({ ...settings(), ...progress({ lessons: FIRST_LESSONS }) }, "#/learn");
  await page.locator(".path [aria-current=step] a").tap();
  await expect(app.column(3)).toHaveAccessibleDescription(/Drop here/i);
  await app.tap("2");
  await expect(app.status).toContainText("Black can answer in column");
  await app.button("Try again").tap();
  await answer(app, "335");
  await expect(page.locator(".top-bar")).toContainText("Step 4 of 4");
  await expect(app.status).toContainText("White to win in 4");
  await app.tap("3");
  await expect(app.status).toContainText("That gives up the winColumn 3 only draws.");
  await expect(app.button("Next")).toBeDisabled();
  await app.button("Retry").tap();
  await playOut(app);
  await app.button("Next").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Defending early");
  await app.link("Learn").tap();
  await expect(page.getByRole("img", { name: "Done" })).toHaveCount(9);
});

for (const [name, ending] of [["2 to 3 moves", "You won it"], ["3 to 4 moves", "You held the draw"]]) {
  test(`a drill of ${name} comes back after a reload, is counted, and gives way to another`, async ({ app, page }) => {
    await app.open(settings(), "#/learn/finish");
    await app.link(new RegExp(`^${name}`)).tap();
    await app.column(1).waitFor();
    const first = await app.stacks();
    await page.reload();
    await expect.poll(() => app.stacks()).toEqual(first);
    await playOut(app);
    await expect(app.status).toContainText(ending);
    await app.button("Next").tap();
    await expect(app.button("Skip")).toBeEnabled();
    expect(await app.stacks()).not.toEqual(first);
    await page.goBack();
    await expect(app.link(new RegExp(`^${name}`))).toContainText("Finished: 1");
  });
}

test("a lesson that is left opens at the same step and turn, and once finished at its start", async ({ app, page }) => {
  const step = page.locator(".top-bar");
  await app.open({ ...settings(), ...progress({ lessons: FIRST_LESSONS }) }, "#/learn");
  await page.locator(".path [aria-current=step] a").tap();
  await answer(app, "3");
  await page.reload();
  await expect(step).toContainText("Step 2 of 4");
  await answer(app, "35");
  await app.link("Learn").tap();
  await page.locator(".path [aria-current=step] a").tap();
  await expect(step).toContainText("Step 4 of 4");
  await followHint(app);
  await expect(app.status).toContainText("White to win in 3");
  const left = await app.stacks();
  await page.reload();
  await expect(app.status).toContainText("White to win in 3");
  expect(await app.stacks()).toEqual(left);
  await playOut(app);
  await page.reload();
  await expect(step).toContainText("Step 1 of 4");
});

test("a drill that is left opens at the same turn, and one that was skipped stays away", async ({ app, page }) => {
  const stacksAfterReload = async () => {
    await page.reload();
    await expect(app.status).toContainText("to win in");
    return app.stacks();
  };
  await app.open(settings(), "#/learn/finish");
  await app.link(/^4 to 5 moves/).tap();
  await expect(app.status).toContainText("to win in");
  const discs = await app.discs.count();
  await followHint(app);
  await expect(app.discs).toHaveCount(discs + 2);
  const left = await app.stacks();
  expect(await stacksAfterReload()).toEqual(left);

  await app.button("Skip").tap();
  await expect.poll(() => app.stacks()).not.toEqual(left);
  await expect(app.status).toContainText("to win in");
  const next = await app.stacks();
  expect(await stacksAfterReload()).toEqual(next);
});
