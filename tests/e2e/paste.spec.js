import { expect, test } from "./support/test.js";

const PICTURE = `${"⚪⚪⚪⚪⚪⚪⚪\n".repeat(4)}⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🔴🔴⚪⚪⚪`;

async function paste(app, text) {
  await app.open({}, "#/games");
  await app.button("Paste a game").tap();
  await app.page.getByRole("textbox").fill(text);
}

test("the box shows the board and how it was read before it opens it", async ({ app, page }) => {
  await paste(app, PICTURE);
  const board = app.dialog.getByRole("img");
  await expect(board).toHaveAccessibleName(/Column 2: empty; Column 3: black; Column 4: black, white;/);
  await expect(app.dialog).toContainText("so one was worked out");
  await expect(app.dialog).toContainText("🔴 dropped first");
  await page.getByRole("textbox").fill("<b>Mine</b>\n3365\n4411");
  await expect(app.dialog).toContainText("The lines were joined as one game.");
  await expect(app.dialog).toContainText("Passed over: <b>Mine</b>");
  await expect(app.dialog).not.toContainText("worked out");
  await app.button("Review").tap();
  await expect(page).toHaveURL(/#\/game\/33654411$/);
});

test("a fault is shown while typing, and is an alert once confirmed", async ({ app, page }) => {
  await paste(app, PICTURE.replace("🔴🔴", "🔴⚪"));
  await expect(app.dialog).toContainText("column 4, row 2 has nothing under it");
  await expect(app.notice).toHaveCount(0);
  await app.button("Review").tap();
  await expect(app.notice).toHaveText("The disc in column 4, row 2 has nothing under it.");
  await page.getByRole("textbox").fill("https://example.org/#/play/x");
  await expect(app.dialog.locator(".understood")).toHaveText("");
});

test("text that could be two games offers both", async ({ app, page }) => {
  await paste(app, "3365 2");
  await app.button("Review").tap();
  await expect(app.notice).toHaveText("This could be 3365 or 33652. Choose one.");
  await app.button("Open 33652").press("Enter");
  await expect(page).toHaveURL(/#\/game\/33652$/);
});

test("a picture opens as a position, and a link opens the screen that it names", async ({ app, page }) => {
  for (const [text, button, address] of [
    [PICTURE, "Analysis board", /#\/analysis\/443/],
    ["Look: https://example.org/#/analysis/4453.", "Analysis board", /#\/analysis\/4453$/],
    ["https://example.org/%23/play/1i6gaj6-4-ofm", "Open the game", /#\/(link|play)\//],
  ]) {
    await paste(app, text);
    await app.button(button, app.dialog).tap();
    await expect(page).toHaveURL(address);
    await expect(app.column(4)).toHaveAccessibleName(/^Column 4: black/);
  }
});

for (const ending of [".", "…", "?utm_source=chat", "%E2%80%A6", "を見て"]) {
  test(`an address that ends in ${ending} opens its game`, async ({ app }) => {
    await app.open({}, `#/game/3365${ending}`);
    await app.button("Share").tap();
    await expect(app.dialog.getByRole("textbox")).toHaveValue(/#\/(game|analysis)\/3365$/);
  });
}
