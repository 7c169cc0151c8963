// Every view, under axe-core and at many shapes of screen.
// LANGUAGES=all, or a list such as "pl ja", checks other languages.

import { findAccessFaults } from "./support/access.js";
import { findLayoutFaults, findSizeFaults, findStageFaults, reshape } from "./support/layout.js";
import { settings } from "./support/records.js";
import { expect, test } from "./support/test.js";
import { VIEWS } from "./support/views.js";
import { LANGUAGES } from "./support/words.js";

const SHAPES = [
  { width: 320, height: 568 },
  { width: 320, height: 568, text: 200 },
  { width: 375, height: 667, text: 200 },
  { width: 390, height: 844, insets: { top: 47, bottom: 34 } },
  { width: 568, height: 320 },
  { width: 568, height: 320, text: 200 },
  { width: 844, height: 390, insets: { left: 47, right: 47, bottom: 21 } },
  { width: 700, height: 700, text: 125 },
  { width: 820, height: 1180 },
  { width: 1100, height: 720, text: 150 },
  { width: 1280, height: 800 },
];
/** Another language is checked where its words have the least room. */
const TIGHTEST = SHAPES.filter(({ width, height, text }) => (width === 320 && !text) || width === 375 || width === 390 || height === 320);
/** Where the sizes of the texts are compared, from each setting to the next. */
const GROWING = [{ width: 320, height: 568 }, { width: 390, height: 844 }, { width: 844, height: 390 }];

const asked = process.env.LANGUAGES ?? "en de";

test.use({ reducedMotion: "reduce" });

for (const language of asked === "all" ? LANGUAGES : asked.split(" ")) {
  for (const [view, show] of Object.entries(VIEWS)) {
    test(`in ${language}, ${view} suits every screen`, async ({ app, page }) => {
      await show(app, settings({ language }));
      await expect(page.locator("body")).not.toContainText(/[{}]/);
      if (language === "en") expect.soft(await findAccessFaults(page)).toEqual([]);
      const scope = (await app.dialog.count()) > 0 ? app.dialog : page.locator("body");
      const faults = {};
      for (const shape of language === "en" ? SHAPES : TIGHTEST) {
        const { width, height, text = 100 } = shape;
        await reshape(page, shape);
        // A long word may have to break where the text is very large for the screen.
        const wholeWords = !["ja", "zh"].includes(language) && (text === 100 || width > 1000);
        const found = [...(await page.evaluate(findStageFaults)), ...(await scope.evaluate(findLayoutFaults, { wholeWords }))];
        for (const fault of new Set(found)) faults[fault] = `${faults[fault] ?? "at"} ${width}×${height}/${text}%`;
      }
      for (const shape of language === "en" ? GROWING : []) {
        for (const fault of await findSizeFaults(page, scope, shape)) faults[fault] = `at ${shape.width}×${shape.height}`;
      }
      expect(faults).toEqual({});
    });
  }
}
