import { AxeBuilder } from "@axe-core/playwright";

import { VIEWS } from "./support/views.js";
import { settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

const LOOKS = {
  light: { theme: "light" },
  dark: { theme: "dark" },
  "high contrast": { high_contrast: true },
};

test.use({ reducedMotion: "reduce" });

for (const [view, show] of Object.entries(VIEWS)) {
  test(`axe-core finds nothing on ${view}`, async ({ app, page }) => {
    for (const [look, changes] of Object.entries(LOOKS)) {
      await show(app, settings(changes));
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false, rules: { "target-size": { enabled: true } } }).analyze();
      expect(violations.map(({ id, nodes }) => `${look}: ${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
    }
  });

  test(`at 200% text on 320×568, ${view} fits and every control can be reached`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await show(app, settings({ text_size: "largest" }));
    const scope = (await app.dialog.count()) > 0 ? app.dialog : page.locator("body");
    expect(await scope.evaluate(findLayoutFaults)).toEqual([]);
  });
}

function findLayoutFaults(scope) {
  const faults = [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  for (const control of [...scope.querySelectorAll("button, a, input, select, textarea")].filter(isShown)) {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.push(`covered: ${control.outerHTML}`);
  }
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (!data.trim() || !isShown(parent)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const [text, box] = [range, parent.closest("button, a, label, p, .card, main, dialog")].map((part) => part.getBoundingClientRect());
    const isCut = text.left < Math.max(0, box.left) - 1 || text.right > Math.min(innerWidth, box.right) + 1;
    if (isCut || (parent.matches("p") && text.bottom > box.bottom + 8)) faults.push(`cut off: ${data}`);
  }
  return faults;
}
