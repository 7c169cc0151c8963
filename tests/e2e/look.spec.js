import { DESKTOP } from "./support/chromium.js";
import { askForMove } from "./support/hint.js";
import { findStageFaults } from "./support/layout.js";
import { DRAWN, WON, round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

/** The brightness, from 0 to 255, that the screen shows at the middle of each of `locators`. */
async function brightness(app, locators) {
  const places = await Promise.all(locators.map((locator) => app.centreOf(locator)));
  const picture = [...(await app.page.screenshot())];
  return app.page.evaluate(
    async ({ picture, places }) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(picture)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return places.map(({ x, y }) => canvas.getImageData(x, y, 1, 1).data).map(([r, g, b]) => 0.3 * r + 0.59 * g + 0.11 * b);
    },
    { picture, places },
  );
}

/** Records the names of the animations that start from now on. */
function watchAnimations(page) {
  return page.evaluate(() => {
    window.started = [];
    addEventListener("animationstart", ({ animationName }) => window.started.push(animationName));
  });
}

test("the next disc is held above its column, and falls from there", async ({ app, page }) => {
  await app.open(round({ moves: "4" }));
  const held = page.locator(".held.white");
  const { press, lift } = await app.touchscreen();
  const { x } = await app.centreOf(app.column(6));
  await press(await app.centreOf(app.column(6)));
  await expect.poll(async () => Math.abs((await app.centreOf(held)).x - x)).toBeLessThan(1);
  const from = await app.centreOf(held);
  expect(from.y).toBeLessThan((await app.board.boundingBox()).y);
  await page.evaluate(() => addEventListener("animationstart", ({ target }) => target.matches(".falls") && target.getAnimations().forEach((fall) => (fall.pause(), (fall.currentTime = 0), (window.rewound = true)))));
  await lift();
  await page.waitForFunction(() => window.rewound);
  const start = await app.centreOf(page.locator(".falls .disc"));
  expect(Math.hypot(start.x - from.x, start.y - from.y)).toBeLessThan(2);
});

test("a win lights its discs in turn, dims the rest, and then nothing moves", async ({ app, page }) => {
  await app.open(round({ moves: WON.slice(0, -1) }));
  await app.tap("1");
  await expect(app.board.locator(".dimmed")).toHaveCount(3);
  const delays = await app.board.locator(".won").evaluateAll((stars) => stars.map((star) => parseFloat(getComputedStyle(star).animationDelay)));
  expect(new Set(delays).size).toBe(4);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await expect(app.column(1)).toHaveAccessibleDescription(/^(Row \d: A disc of a winning line\. ){3}Row 4: The last move/);
});

for (const [ending, before, column, moment] of [
  ["a win", { moves: WON.slice(0, -1), level: "medium" }, "1", "light-up"],
  ["a loss", { moves: "172737", you: "white", level: "medium" }, "", "sink"],
  ["a draw", { moves: DRAWN.slice(0, -1) }, "4", "balance"],
]) {
  test(`${ending} has a moment of its own, which a reload does not repeat`, async ({ app, page }) => {
    await app.open({ ...round(before), ...settings({ speed: "slow" }) });
    await watchAnimations(page);
    await app.tap(column);
    await page.waitForFunction((moment) => window.started.includes(moment), moment);
    const moments = (await page.evaluate(() => window.started)).filter((name) => ["light-up", "sink", "balance"].includes(name));
    expect(new Set(moments)).toEqual(new Set([moment]));
    await page.reload();
    await page.locator(".result").waitFor();
    expect(await app.board.evaluate((board) => board.getAnimations({ subtree: true }).length)).toBe(0);
  });
}

test("a hint's marks are spoken with their columns", async ({ app }) => {
  await app.open(round({ moves: "112233" }));
  await askForMove(app);
  await expect(app.column(4)).toHaveAccessibleDescription(/Row 1: Drop here\./);
  await expect(app.column(3)).toHaveAccessibleDescription(/Row 2: The last move\./);
  await expect(app.column(7)).toHaveAccessibleDescription("Row 1: A disc would land here.");
});

test("when the browser forces dark mode, white discs stay white", async ({ app, page }) => {
  await (await page.context().newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  // With a light system theme, the browser does not let a page opt out.
  for (const [colorScheme, theme] of [["dark", "light"], ["dark", "system"], ["dark", "dark"], ["light", "system"]]) {
    await page.emulateMedia({ colorScheme });
    await app.open({ ...round({ moves: "45" }), ...settings({ theme }) });
    const [black, white] = await brightness(app, await app.discs.all());
    expect(white - black, `${theme} on ${colorScheme}`).toBeGreaterThan(180);
  }
  await expect(page.locator("meta[name=darkreader-lock]")).toBeAttached();
});

test("in high contrast the small discs differ, whoever is to move", async ({ app, page }) => {
  for (const [theme, moves] of [["light", "-"], ["light", "4"], ["dark", "-"], ["dark", "4"]]) {
    await app.open({ ...round({ moves }), ...settings({ theme, high_contrast: true }) });
    expect((await brightness(app, await page.locator(".player .chip").all())).map(Math.round)).toEqual([0, 255]);
  }
});

test("in the dark theme a change of turn lights up nothing but the mover's disc", async ({ app, page }) => {
  await app.open({ ...round({ moves: "4" }), ...settings({ theme: "dark" }) });
  await expect(app.status).toContainText("White to move");
  const grounds = await page.locator(".status :not(.chip)").evaluateAll((all) => all.map((part) => getComputedStyle(part).backgroundColor));
  expect(new Set(grounds)).toEqual(new Set(["rgba(0, 0, 0, 0)"]));
});

test("the verb can be read after a winner's name of 40 letters", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open({ ...round({ moves: WON, names: ["W".repeat(40), ""] }), ...settings({ text_size: "largest" }) });
  await expect(app.status).toContainText(`${"W".repeat(40)} wins`);
  await expect.poll(() => page.evaluate(findStageFaults)).toEqual([]);
});

test("at 200% a hint has its full size, opens at its first word, and a tap turns its pages", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open({ ...round({ moves: "344234646661" }), ...settings({ text_size: "largest" }) });
  const before = await app.board.boundingBox();
  await askForMove(app);
  const [box, hint] = [page.locator(".status"), page.locator(".advice")];
  await expect(hint).toHaveCSS("font-size", "32px");
  await expect.poll(async () => Math.abs((await hint.boundingBox()).y - (await box.boundingBox()).y)).toBeLessThan(1);
  await expect(async () => {
    await app.poke(box);
    await expect(box).not.toHaveAttribute("data-more", { timeout: 200 });
  }).toPass({ intervals: [0], timeout: 20_000 });
  expect(await app.board.boundingBox()).toEqual(before);
});

test("in Arabic, an arrow points the way that its row reads", async ({ app, page }) => {
  const mirrored = (selector) => page.locator(selector).evaluateAll((all) => all.map((it) => new DOMMatrix(getComputedStyle(it).transform).a < 0));
  await app.open({ ...round({ moves: "112233" }), ...settings({ language: "ar" }) });
  for (const shown of [".lit:not(.player)", ".best", "[aria-keyshortcuts=ArrowLeft]"]) {
    await page.keyboard.press("h");
    await page.locator(shown).first().waitFor();
  }
  const [back, forward] = await Promise.all(["Left", "Right"].map((key) => page.locator(`[aria-keyshortcuts=Arrow${key}]`).boundingBox()));
  expect([back.x < forward.x, await mirrored(".actions .along")]).toEqual([true, [false, false]]);
  await app.open({}, "#/analysis/44");
  expect(await mirrored(".up .along")).toEqual([true]);
});

for (const [way, swap] of Object.entries({
  "wrapped in new elements": "replace",
  "put beside the old ones": "beside",
  "as new text": "text",
})) {
  test(`the game goes on in a page whose words were translated, ${way}`, async ({ app, page }) => {
    const translate = (swap) => {
      const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
      for (const text of texts) {
        const words = `«${text.data}»`;
        const standIn = swap === "text" ? new Text(words) : Object.assign(document.createElement("font"), { textContent: words });
        if (swap === "beside") text.parentNode.insertBefore(standIn, text).parentNode.removeChild(text);
        else text.parentNode.replaceChild(standIn, text);
      }
    };
    await app.open(round({ moves: "12121" }));
    for (const [column, status] of [["2", "Black to move"], ["1", "Player 1 wins"]]) {
      await page.evaluate(translate, swap);
      await app.tap(column);
      await expect(app.status).toContainText(status);
    }
    await expect(app.status).not.toContainText("to move");
    await page.evaluate(translate, swap);
    await page.getByRole("button", { name: "Undo" }).tap();
    await expect(app.button("Resign")).toBeVisible();
    await expect(app.status).not.toContainText("wins");
  });
}

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("the panel's edges meet the board's, and it lists the moves", async ({ app, page }) => {
    await app.open(round({ moves: "4453" }));
    const [board, cards, button] = await Promise.all([app.board, page.locator(".cards"), app.button("Undo")].map((part) => part.boundingBox()));
    expect(cards.y).toBeCloseTo(board.y, 0);
    expect(button.y + button.height).toBeCloseTo(board.y + board.height, 0);
    await expect(page.getByRole("region", { name: "Moves" }).getByRole("img").last()).toHaveAccessibleName("2. White, column 3");
  });

  test("with shortcuts off, nothing mentions their keys", async ({ app, page }) => {
    await app.open({ ...round({ level: "easy" }), ...settings({ shortcuts: false }) });
    await expect(app.status).toContainText("Click a column");
    await expect(page.locator("[aria-keyshortcuts]")).toHaveCount(0);
    await expect(page.locator("main")).not.toContainText("1 to 7");
    await app.link("Learn").click();
    await app.link("Rules and tips").click();
    await expect(page.locator("main")).toContainText("Touch or mouse");
    await expect(page.locator("main")).not.toContainText("1 to 7");
  });
});
