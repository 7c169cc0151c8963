// A double tap on every control of every view.

import { round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";
import { VIEWS } from "./support/views.js";

const CONTROLS = "button:not(.column, .disabled), a, [type=radio], summary";
const BETWEEN_TAPS_MS = 200;

test.use({ reducedMotion: "reduce" });

/** Runs in the page. Names each control by what surrounds it. The items of a list all have one name. */
function nameControls(controls) {
  return controls.map((control) => {
    const list = control.closest("nav, ul, ol, fieldset, .move-list, .cards, .rows, .recent-names");
    const row = control.closest(".actions, dialog")?.querySelectorAll(".button") ?? [];
    const place = control.closest("dialog") ? "sheet" : "screen";
    return list ? `${place} ${list.tagName} ${list.className} ${control.className}` : `${control.ariaLabel ?? control.textContent} (${place}: ${[...row].map((it) => it.textContent)})`;
  });
}

/** Runs in the page. From now on `reached` says of each click whether it was on `control` as it is now. */
function watchClicks(control) {
  const said = control.textContent;
  const isSame = (element) => control.contains(element) && control.textContent === said;
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const place = { x: x + width / 2, y: y + height / 2 };
  // A link that leads out of the app is tapped, but not followed.
  if (control.matches("a:not([href^='#'], [href^='/'])")) control.onclick = (event) => event.preventDefault();
  window.reached = [];
  window.stays = () => isSame(document.elementFromPoint(place.x, place.y)) && !control.matches("[data-once]");
  document.removeEventListener("click", window.listener, true);
  window.listener = ({ target }) => target.closest("button, a, input, label, select, textarea, summary, .columns") && window.reached.push(isSame(target) ? "same" : target.outerHTML.slice(0, 120));
  document.addEventListener("click", window.listener, true);
  return place;
}

/** The page's clock stands still, so that the second tap is in time however slow the machine is. */
async function tapTwice(page, control) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  const { x, y } = await control.evaluate(watchClicks);
  await page.touchscreen.tap(x, y);
  await page.clock.runFor(BETWEEN_TAPS_MS);
  const stays = await page.evaluate(() => window.stays());
  await page.touchscreen.tap(x, y);
  const reached = await page.evaluate(() => window.reached);
  await page.clock.resume();
  return { reached, stays };
}

test.describe("a second tap reaches the same action or none", () => {
  // In one worker, so that what several views share is tapped once.
  test.describe.configure({ mode: "default" });
  const tapped = new Set();

  for (const [view, show] of Object.entries(VIEWS)) {
    test(`in ${view}`, async ({ app, page }) => {
      await page.clock.install();
      await show(app, settings({ language: "en" }));
      const isSheet = (await app.dialog.count()) > 0;
      const controls = (isSheet ? app.dialog : page).locator(CONTROLS).filter({ visible: true });
      const look = async () => `${page.url()} ${await app.dialog.count()} ${await controls.evaluateAll(nameControls)}`;
      const fresh = await look();
      for (const name of await controls.evaluateAll(nameControls)) {
        if (tapped.has(name)) continue;
        tapped.add(name);
        if (!isSheet && (await app.dialog.count()) > 0) await page.keyboard.press("Escape");
        if ((await look()) !== fresh) {
          await page.evaluate(() => localStorage.clear());
          await show(app, settings({ language: "en" }));
        }
        const index = (await controls.evaluateAll(nameControls)).indexOf(name);
        const { reached, stays } = await tapTwice(page, controls.nth(index));
        expect.soft(reached, name).toEqual(stays ? ["same", "same"] : ["same"]);
      }
    });
  }
});

test("a double tap on Undo takes back two discs, and one on Hint stops at the clue", async ({ app, page }) => {
  await page.clock.install();
  await app.open(round({ moves: "11223377" }));
  await tapTwice(page, app.button("Undo"));
  await expect(app.discs).toHaveCount(6);
  await tapTwice(page, app.button("Hint"));
  await expect(app.status).toContainText("Another hint gives the move");
  await expect(app.button("Hint")).toBeEnabled();
  await expect(app.board.locator(".best")).toHaveCount(0);
});
