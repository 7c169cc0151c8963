import { round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

test("a screen reader hears each disc once, and can explore the board cell by cell", async ({ app, page }) => {
  await app.open({ ...round({ level: "easy" }), ...settings({ speed: "slow" }) });
  await page.locator("body > [aria-live]").evaluate((voice) => {
    window.spoken = [];
    new MutationObserver(() => window.spoken.push(voice.textContent.trim())).observe(voice, { childList: true });
  });
  await app.column(4).press("Enter");
  const heard = () => page.evaluate(() => window.spoken.join(" "));
  await expect.poll(heard).toMatch(/Black dropped in column 4, row 1\. Mouse is thinking\. White dropped in column \d, row \d\. Your turn\.$/);
  await page.keyboard.press("h");
  await expect.poll(heard).toMatch(/(?<=row \d\. Your turn\.)(?!.*(Your turn|dropped)).*Another hint gives the move\.$/);
  await expect(page.getByRole("row", { name: /Row 1/ }).getByRole("cell").nth(3)).toHaveText("black");
});

test("with forced colours the discs keep theirs", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open(round({ moves: "45" }));
  await expect(app.discs.first()).toHaveCSS("background-color", "rgb(20, 22, 23)");
  await expect(app.discs.last()).toHaveCSS("background-color", "rgb(253, 252, 248)");
  await expect(page.locator(".player.lit")).toHaveCSS("outline-style", "solid");
});
