// A finger's disc is shown a frame before the rest of the screen.

import { current, round } from "./support/records.js";
import { expect, test } from "./support/test.js";

/** Notes how things stand as each lift's task ends, and at each frame from then on. */
function watch() {
  const look = () => ({
    discs: [...document.querySelectorAll(".board-space .disc")].map((disc) => `${disc.parentElement.className} ${disc.className}`),
    label: document.querySelectorAll(".column")[3].ariaLabel,
    status: document.querySelector("[role=status]").textContent,
    isJotted: Object.keys(localStorage).some((key) => key.includes("-journal/")),
  });
  addEventListener("pointerup", () => {
    window.lifted = look();
    window.falls = [];
    requestAnimationFrame(function note() {
      const piece = document.querySelector(".piece:last-child");
      window.falls.push(piece?.getBoundingClientRect().top);
      if (window.falls.length < 6) requestAnimationFrame(note);
    });
  });
  window.look = look;
}

test("the disc is there and in the journal when the finger has lifted, and the app's own carries on its fall", async ({ app, page }) => {
  await app.open(round());
  await app.records();
  await page.evaluate(watch);
  await app.tap("4");
  await expect(app.status).toContainText("White to move");
  await page.waitForFunction(() => window.falls.length === 6);
  const [lifted, after, falls] = await page.evaluate(() => [window.lifted, window.look(), window.falls]);
  expect(lifted).toMatchObject({ label: "Column 4: black", isJotted: true, status: expect.stringContaining("Black to move") });
  const classes = ({ discs }) => discs.map((names) => names.trim().split(/\s+/));
  expect(classes(lifted)).toEqual(classes(after));
  expect(after).toMatchObject({ label: "Column 4: black", discs: [expect.anything()] });
  // It only ever rises in its small bounce.
  for (const [index, top] of falls.slice(1).entries()) expect(top).toBeGreaterThan(falls[index] - 6);
});

for (const [name, records, said] of [
  ["a full column", round({ moves: "444444" }), "is full"],
  ["a move that the coach holds back", round({ moves: "121217", level: "easy" }), "Look again"],
]) {
  test(`no disc is shown for ${name}`, async ({ app, page }) => {
    await app.open({ ...records, ...current({ settings: { warnings: true } }) });
    await page.evaluate(watch);
    await app.tap("4");
    await expect(app.status).toContainText(said);
    expect(await page.evaluate(() => window.lifted.discs)).toHaveLength(6);
  });
}
