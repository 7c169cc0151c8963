// Four phone screens side by side, as one picture.

import { withApp } from "../benches/web/harness.js";
import { play, settings } from "../tests/e2e/support/records.js";

const PHONE = { viewport: { width: 390, height: 780 }, reducedMotion: "reduce", deviceScaleFactor: 2 };

const SCENES = [
  { records: play({ moves: "2334454557", opponent: { matched: 4 } }), press: "Column 5", ready: ".result" },
  {
    records: { ...play({ moves: "4436554", discs: ["heart", "sun"], goal: 3, earlier_wins: [1, 2], help: ["none", "traps"] }), ...settings({ theme: "dark" }) },
    ready: ".pips",
  },
  { records: {}, route: "#/game/5346141734344154337", ready: ".review .marks g" },
  { records: {}, route: "#/learn", ready: ".today-card" },
];

await withApp(async ({ app, page }) => {
  const shots = [];
  for (const { records, route, press, ready } of SCENES) {
    await app.open({ ...settings(), ...records }, route);
    if (press) await page.getByRole("button", { name: press }).tap();
    await page.locator(ready).first().waitFor();
    shots.push((await page.screenshot()).toString("base64"));
  }
  const style = "width: 234px; border: 1px solid #8884; border-radius: 16px";
  const images = shots.map((shot) => `<img style="${style}" src="data:image/png;base64,${shot}">`);
  await page.goto("about:blank");
  await page.setViewportSize({ width: 980, height: 470 });
  await page.setContent(`<body style="display: flex; justify-content: space-between; margin: 0">${images.join("")}`);
  await page.screenshot({ path: process.argv[2], omitBackground: true });
}, PHONE);
