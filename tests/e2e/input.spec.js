import { stacksOf } from "./support/app.js";
import { DESKTOP } from "./support/chromium.js";
import { round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";

/** Stops the page's timers, so that "before the disc has landed" holds however slow the machine is. */
async function freezeTime(page) {
  await page.clock.pauseAt(Date.now() + 60_000);
}

test("a second tap on one column is a slip until its disc has landed, but a tap on another is a move", async ({ app, page }) => {
  await page.clock.install();
  await app.open(round());
  await freezeTime(page);
  for (const number of "44") await app.poke(app.column(number));
  await expect(app.column(4)).toBeDisabled();
  await page.keyboard.press("4");
  await app.poke(app.column(5));
  await app.settle();
  await page.clock.runFor(250);
  await app.poke(app.column(5));
  await app.settle();
  await page.clock.runFor(150);
  await app.poke(app.column(5));
  await app.poke(app.column(1));
  await page.clock.resume();
  expect(await app.moves()).toBe("44551");
});

test("taps faster than the animation leave the screen matching the round", async ({ app }) => {
  await app.open(round());
  for (const number of "12345671234") await app.poke(app.column(number));
  await expect(app.discs).toHaveCount(11);
  expect(await app.stacks()).toEqual(stacksOf("12345671234"));
});

test("taps during the computer's turn are ignored, not queued", async ({ app, page }) => {
  await page.clock.install();
  await app.open(round({ level: "medium" }));
  await freezeTime(page);
  for (const number of "412") await app.poke(app.column(number));
  await expect(app.status).toContainText("Dog is thinking");
  await page.clock.resume();
  await expect(app.status).toContainText("Your turn");
  expect(await app.moves()).toMatch(/^4\d$/);
});

test("a stray tap after the winning one starts nothing", async ({ app, page }) => {
  await page.clock.install();
  await app.open(round({ moves: "121212" }));
  await freezeTime(page);
  for (const target of [app.column(1), app.column(1), app.button("Rematch")]) await app.poke(target);
  await expect(app.button("Rematch")).toBeDisabled();
  await page.clock.runFor(501);
  await expect(app.button("Rematch")).toBeEnabled();
  await expect(app.status).toContainText("Player 1 wins");
});

test("press aims, slide changes column and lift drops", async ({ app }) => {
  await app.open(round());
  const { press, slide, lift } = await app.touchscreen();
  const ghost = (number) => app.column(number).locator("circle");
  await press(await app.centreOf(app.column(2)));
  await expect(ghost(2)).toHaveCSS("opacity", "1");
  await slide(await app.centreOf(app.column(6)));
  await expect(ghost(6)).toHaveCSS("opacity", "1");
  await expect(ghost(2)).toHaveCSS("opacity", "0");
  await expect(app.discs).toHaveCount(0);
  await lift();
  await expect.poll(() => app.moves()).toBe("6");
});

test("sliding off the board, a second finger and a palm drop nothing", async ({ app }) => {
  await app.open(round());
  const { press, slide, lift } = await app.touchscreen();
  const at = async (number, id) => ({ ...(await app.centreOf(app.column(number))), id });
  await press(await at(2, 0));
  await slide({ ...(await app.centreOf(app.status)), id: 0 });
  await lift();

  await press(await at(2, 0));
  await press(await at(2, 0), await at(5, 1));
  await lift();

  const palm = { ...(await at(7, 0)), radiusX: 60, radiusY: 60 };
  await press(palm);
  await press(palm, await at(3, 1));
  await lift(await at(3, 1));
  await lift();
  await app.tap("1");
  await expect.poll(() => app.moves()).toBe("31");
});

test("a screen reader's click, which has no pointer, drops a disc", async ({ app }) => {
  await app.open(round());
  await app.column(3).dispatchEvent("click");
  await expect.poll(() => app.moves()).toBe("3");
});

test("the page cannot be selected, pulled or double-tap zoomed, but it can be pinched", async ({ app, page }) => {
  await app.open();
  await expect(app.column(1)).toHaveCSS("touch-action", "pinch-zoom");
  await expect(app.status).toHaveCSS("touch-action", "manipulation");
  await expect(app.status).toHaveCSS("user-select", "none");
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior", "none");
  const { press, slide, lift } = await app.touchscreen();
  const { x, y } = await app.centreOf(app.board);
  const fingers = (apart) => [{ x: x - apart, y, id: 0 }, { x: x + apart, y, id: 1 }];
  await press(...fingers(30));
  for (let apart = 40; apart <= 150; apart += 10) await slide(...fingers(apart));
  await lift();
  await page.waitForFunction(() => visualViewport.scale > 1.2);
  await expect(app.discs).toHaveCount(0);
});

test("Back closes a sheet, then returns to Play, then leaves", async ({ app, page }) => {
  const leaves = () => page.evaluate(() => document.dispatchEvent(new Event("app:back", { cancelable: true })));
  await app.open({}, "#/settings");
  expect(await leaves()).toBe(false);
  await app.button("New game").tap();
  await expect(app.dialog).toBeVisible();
  expect(await leaves()).toBe(false);
  await expect(app.dialog).toHaveCount(0);
  expect(await leaves()).toBe(true);
});

test("the browser's Back closes a sheet, and takes one press to leave a screen whose sheets are closed", async ({ app, page }) => {
  await app.open(round({ moves: "4" }), "#/settings");
  await app.link("Play").tap();
  for (const close of [() => page.goBack(), () => page.goBack(), () => app.button("Keep playing").tap(), () => page.keyboard.press("Escape")]) {
    await app.button("Resign").tap();
    await expect(app.dialog).toBeVisible();
    await close();
    await expect(app.dialog).toHaveCount(0);
    await expect(app.board).toBeVisible();
  }
  await app.link("Learn").tap();
  await page.goBack();
  await expect(app.board).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
});

test("after a sheet on the analysis board, Back closes the next sheet where the board is, and then leaves", async ({ app, page }) => {
  await app.open({}, "#/games");
  await app.link("Analysis board").tap();
  for (const [moves, close] of [["45", () => app.button("Close").tap()], ["3", () => page.goBack()], ["6", () => app.button("Close").tap()]]) {
    await app.tap(moves);
    await app.button("More").tap();
    await expect(app.dialog).toBeVisible();
    await close();
    await expect(app.dialog).toHaveCount(0);
  }
  await app.tap("7");
  await expect(page).toHaveURL(/#\/analysis\/45367\?/);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Games");
});

test("choices in New game outlast Keep playing", async ({ app }) => {
  await app.open(round({ moves: "44" }));
  await app.newGame("vs Computer", "Random");
  await app.button("Keep playing").tap();
  await app.button("New game").tap();
  for (const choice of ["vs Computer", "Random"]) await expect(app.radio(choice)).toBeChecked();
});

const held = { key: "Process" };
/** What each keyboard sends from the keys for column 2, Undo, Hint, New game and the list. */
const KEYBOARDS = {
  "German, Spanish, Italian and Dutch": ["2", "u", "h", "n", { key: "?", code: "Minus", shiftKey: true }],
  "Polish, with Caps Lock": ["2", "U", "H", "N", { key: "?", code: "Slash", shiftKey: true }],
  French: ["é", "u", "h", "n", { key: "?", code: "KeyM", shiftKey: true }],
  Brazilian: ["2", "u", "h", "n", { key: "?", code: "KeyW", ctrlKey: true, altKey: true }],
  Russian: ["2", "г", "р", "т", { key: "?", code: "Digit7", shiftKey: true }],
  Arabic: ["٢", "ع", "ا", "ى", { key: "؟", code: "Slash", shiftKey: true }],
  "Japanese kana": ["ふ", "な", "く", "み", { key: "？", code: "Slash", shiftKey: true }],
  "Chinese and Japanese input method": [held, held, held, held, { ...held, code: "Slash", shiftKey: true }],
};

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  for (const [keyboard, keys] of Object.entries(KEYBOARDS)) {
    test(`every shortcut works on a ${keyboard} keyboard`, async ({ app, page }) => {
      const [digit, undo, hint, newGame, list] = ["Digit2", "KeyU", "KeyH", "KeyN", ""].map((code, index) => {
        const sent = { code, bubbles: true, cancelable: true, ...(typeof keys[index] === "string" ? { key: keys[index] } : keys[index]) };
        return () => page.evaluate((sent) => document.body.dispatchEvent(new KeyboardEvent("keydown", sent)), sent);
      });
      await app.open(round({ moves: "112233" }));
      await digit();
      await expect(app.discs).toHaveCount(7);
      await undo();
      await expect(app.discs).toHaveCount(6);
      await expect(app.button("Hint")).toBeEnabled();
      await hint();
      await expect(app.status).toContainText("Another hint");
      await list();
      await expect(app.dialog).toHaveAccessibleName("Keyboard shortcuts");
      await page.keyboard.press("Escape");
      await expect(app.dialog).toHaveCount(0);
      await newGame();
      await expect(app.dialog).toHaveAccessibleName("New game");
    });
  }

  test("N and Enter start a round, and a rematch puts the focus on the board", async ({ app, page }) => {
    await app.open(round({ moves: "1212121" }));
    await expect(app.button("Rematch")).toBeEnabled();
    await app.button("Rematch").press("Enter");
    await expect(app.column(4)).toBeFocused();
    await app.open(round({ moves: "1212121" }));
    await page.keyboard.press("n");
    await expect(app.dialog).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(app.discs).toHaveCount(0);
    await expect(app.column(4)).toBeFocused();
  });

  test("the aim follows the mouse after a key, and a key after the mouse", async ({ app, page }) => {
    const aimed = () => page.locator(".ghost circle").evaluateAll((all) => all.map((ghost) => getComputedStyle(ghost).opacity).join(""));
    await app.open(round());
    await page.keyboard.press("2");
    await expect.poll(aimed).toBe("0100000");
    await app.column(6).hover();
    await expect.poll(aimed).toBe("0000010");
    await page.keyboard.press("Enter");
    await expect(app.discs).toHaveCount(2);
    await page.keyboard.press("ArrowLeft");
    await expect.poll(aimed).toBe("0000100");
    await expect.poll(() => app.moves()).toBe("26");
  });

  test("digits, arrows, Enter and Space work without a click first", async ({ app, page }) => {
    await app.open(round());
    const keys = ["Enter", "ArrowLeft", "Space", "7", "7", "ArrowRight", "ArrowLeft", "Enter", "8", "0", "Control+5"];
    for (const key of keys) await page.keyboard.press(key);
    await expect.poll(() => app.moves()).toBe("43776");
  });

  test("letters and digits can be switched off, and the other keys still work", async ({ app, page }) => {
    await app.open({ ...round(), ...settings({ shortcuts: false }) });
    for (const key of ["1", "n", "Space", "u", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await expect.poll(() => app.moves()).toBe("43");
  });

  for (const key of ["Enter", "Space", "4"]) {
    test(`${key} held down drops one disc`, async ({ app, page }) => {
      await app.open(round());
      for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
      await page.keyboard.up(key);
      await page.keyboard.press("1");
      await expect.poll(() => app.moves()).toBe("41");
    });
  }

  test("a click drops one disc, and the mark is stronger under the pointer", async ({ app }) => {
    await app.open(round());
    await app.column(2).hover();
    await expect(app.column(2).locator("circle")).toHaveCSS("opacity", "1");
    await app.column(2).click();
    await app.column(3).click({ button: "right" });
    await app.column(5).click();
    await expect.poll(() => app.moves()).toBe("25");
  });

  test("a dialog keeps the keys, closes on Escape and gives the focus back", async ({ app, page }) => {
    await app.open({ ...round({ moves: "4" }), ...settings() });
    await app.button("New game").press("Enter");
    await expect(app.dialog).toBeVisible();
    await page.keyboard.press("1");
    await page.keyboard.press("Escape");
    await expect(app.button("New game")).toBeFocused();
    expect(await app.moves()).toBe("4");
  });

  test("a double click on a dialog's button drops nothing on the board behind", async ({ app }) => {
    await app.open(round({ moves: "4" }));
    await app.button("Resign").click();
    await app.button("Keep playing").dblclick();
    await app.column(1).click();
    await expect.poll(() => app.moves()).toBe("41");
  });
});
