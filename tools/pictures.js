// The manual's pictures, each a row of phone screens. Usage: node tools/pictures.js FOLDER [NAME...]

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { withApp } from "../benches/web/harness.js";
import { play, progress, round, settings } from "../tests/e2e/support/records.js";

const PHONE = { viewport: { width: 390, height: 780 }, reducedMotion: "reduce", deviceScaleFactor: 2, timezoneId: "UTC" };
const [SCREEN_PX, GAP_PX] = [200, 12];
const STILL_MS = 700;

/** A fixed date keeps the daily puzzle the same. */
const NOW = new Date("2027-01-20T12:00Z");
const YESTERDAY = Math.floor(NOW.getTime() / 86_400_000) - 1;

/** Black drops under White's diagonal. */
const LOSS = round({ moves: "37543345554445354122", level: 7 });
const MATCH = { names: ["Ada", "Sam"], discs: ["heart", "sun"], goal: 3, earlier_wins: [1, 2] };
const FOURTH_DAY = progress({
  lessons: ["rules", "centre", "double"],
  daily: { last_day: YESTERDAY, days: 3 },
  queue: { "375433455544453541": [0, YESTERDAY, 0, "game"] },
});

/** A step is a selector to wait for, or else the name of a button to press. */
const scene = (records, route, ...steps) => ({ records, route, steps });

const PICTURES = {
  screens: [
    scene(round({ level: 7 }), "", "New game", ".sheet"),
    scene(play({ moves: "2334454557", opponent: { matched: 4 } }), "", "Column 5", ".result"),
    scene({ ...play({ ...MATCH, moves: "4436554", help: ["none", "traps"] }), ...settings({ theme: "dark" }) }, "", ".arrow"),
    scene(round({ moves: "523335265545635344", level: 7 }), "", "Review", ".was-played", "Next"),
  ],
  playing: [
    scene({}, "", ".invite"),
    scene(round({ moves: "344234646667", level: 7 }), "", "Hint", ".lit:not(.player)", "Hint", ".best"),
    scene(play({ ...MATCH, moves: "443552", face_to_face: true }), "", ".pips"),
  ],
  review: [
    scene(LOSS, "", ".verdict"),
    scene(LOSS, "", "Review", ".was-played"),
    scene(LOSS, "", "Review", ".was-played", "Next", ".next-time"),
  ],
  learning: [
    scene(FOURTH_DAY, "#/learn", ".today-card"),
    scene(FOURTH_DAY, "#/puzzles", ".entry"),
    scene({}, "#/analysis/236434464442222355", ".four"),
  ],
};

/** Faces and the coach's longer reasons arrive after the screen does. */
async function settled(page) {
  for (let earlier = null; ; ) {
    const screen = await page.screenshot();
    if (earlier?.equals(screen)) return screen;
    earlier = screen;
    await page.waitForTimeout(STILL_MS);
  }
}

function photograph({ records, route, steps }) {
  return withApp(async ({ app, page }) => {
    await page.clock.setSystemTime(NOW);
    await app.open({ ...settings(), ...records }, route);
    for (const step of steps) {
      if (step.startsWith(".")) await page.locator(step).first().waitFor();
      else await page.getByRole("button", { name: step }).last().tap();
    }
    return settled(page);
  }, PHONE);
}

function sideBySide(screens) {
  return withApp(async ({ page }) => {
    const style = `width: ${SCREEN_PX}px; border: 1px solid #8886; border-radius: 14px`;
    const images = screens.map((screen) => `<img style="${style}" src="data:image/png;base64,${screen.toString("base64")}">`);
    await page.setContent(`<main style="display: inline-flex; gap: ${GAP_PX}px">${images.join("")}</main>`);
    return page.getByRole("main").screenshot({ omitBackground: true });
  }, { viewport: { width: 1000, height: 500 }, isMobile: false, deviceScaleFactor: 2 });
}

const [folder, ...names] = process.argv.slice(2);
for (const name of names.length > 0 ? names : Object.keys(PICTURES)) {
  const screens = [];
  for (const each of PICTURES[name]) screens.push(await photograph(each));
  const input = await sideBySide(screens);
  writeFileSync(join(folder, `${name}.png`), execFileSync("pngquant", ["--nofs", "--speed", "1", "--strip", "-"], { input }));
}
