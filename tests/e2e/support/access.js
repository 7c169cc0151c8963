import { AxeBuilder } from "@axe-core/playwright";

const LOOKS = {
  light: { theme: "light", contrast: "normal" },
  dark: { theme: "dark", contrast: "normal" },
  "high contrast": { theme: "light", contrast: "high" },
};

/** Lists what axe-core finds in each look, and leaves the app in the look that it had. */
export async function findAccessFaults(page) {
  const app = page.locator(".app");
  const wear = (look) => app.evaluate((root, look) => void Object.assign(root.dataset, look), look);
  const before = await app.evaluate(({ dataset: { theme, contrast } }) => ({ theme, contrast }));
  const faults = [];
  for (const [name, look] of Object.entries(LOOKS)) {
    await wear(look);
    // The looks differ only in their colours.
    const runOnly = name === "light" ? undefined : ["color-contrast"];
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false, runOnly, rules: { "target-size": { enabled: !runOnly } } }).analyze();
    faults.push(...violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes.map(({ html }) => html)}`));
  }
  await wear(before);
  return faults;
}
