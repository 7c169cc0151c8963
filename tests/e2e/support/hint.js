import { expect } from "@playwright/test";

/** The first hint says where to look, and the second names the move. */
export async function askForMove(app) {
  await app.button("Hint").click();
  await expect(app.status).toContainText("Another hint gives the move");
  await app.button("Hint").click();
  await app.board.locator(".best").waitFor();
}
