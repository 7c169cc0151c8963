import { App } from "./support/app.js";
import { round } from "./support/records.js";
import { expect, test } from "./support/test.js";

test("an unreadable round is set aside, and the player is told once", async ({ app, page }) => {
  await app.open({ round: '{"version":1,"rou' });
  await expect(app.notice).toContainText("set aside");
  await app.tap("4");
  await expect(app.discs).toHaveCount(2);
  expect(await app.stored("round-unreadable-1")).toBe('{"version":1,"rou');
  await page.reload();
  await expect(app.discs).toHaveCount(2);
  await expect(app.notice).toHaveCount(0);
});

test("a round from a newer version is left untouched", async ({ app }) => {
  await app.open({ round: '{"version":99}' });
  await expect(app.notice).toContainText("newer version");
  await app.tap("4");
  await expect(app.discs).toHaveCount(2);
  expect(await app.stored("round")).toBe('{"version":99}');
});

test("with the storage full, play goes on with a notice, and once saved the round always has room", async ({ app, page }) => {
  await app.open(round({ moves: "44" }));
  const fill = () => page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size >= 1; ) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + String(index++ % 10).repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await fill();
  await app.tap("12");
  await expect(app.notice).toContainText("storage is full");
  await expect(app.discs).toHaveCount(4);
  expect(await app.moves()).toBe("44");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await app.tap("3");
  await expect(app.notice).toHaveCount(0);
  await fill();
  await app.tap("45");
  expect(await app.moves()).toBe("4412345");
});

test("with the storage blocked, play goes on with a notice that can be dismissed", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await app.open();
  await expect(app.notice).toContainText("storage is blocked");
  await app.button("Dismiss").tap();
  await app.tap("4");
  await expect(app.discs).toHaveCount(2);
  await expect(app.notice).toHaveCount(0);
});

test("two tabs follow each other", async ({ app, context, host }) => {
  await app.open(round());
  const other = new App(await context.newPage(), host.url);
  await other.open();
  await app.tap("4");
  await expect(other.discs).toHaveCount(1);
  await other.tap("5");
  await expect(app.discs).toHaveCount(2);
  expect(await app.moves()).toBe("45");
});
