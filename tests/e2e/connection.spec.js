// A slow or broken connection.

import { askForMove } from "./support/hint.js";
import { round, settings } from "./support/records.js";
import { stall } from "./support/stall.js";
import { expect, test } from "./support/test.js";

const SIGN_IN = { contentType: "text/html", body: "<!doctype html><title>Welcome</title><p>Sign in to the hotel's network" };
const FAULTS = { "a sign-in page": (route) => route.fulfill(SIGN_IN), "no connection": (route) => route.abort() };

test.use({ expectedErrors: /Failed to (load|fetch)|AbortError|WebAssembly|MIME type/ });

test("the page alone draws the frame, with an empty board where the real one will be", async ({ app, page }) => {
  const files = await stall(page, "**/app-*/**");
  await page.goto(app.url, { waitUntil: "commit" });
  await expect(page.locator(".empty-board")).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".frame nav svg")).toHaveCount(5);
  const before = await page.locator(".empty-board").boundingBox();
  files.release();
  await expect(app.status).toContainText("Your turn");
  await expect(page.locator(".startup")).toHaveCount(0);
  for (const [side, place] of Object.entries(await app.board.boundingBox())) expect(place, side).toBeCloseTo(before[side], 0);
});

for (const [fault, answer] of Object.entries(FAULTS)) {
  for (const file of ["app.js", "page.js", "app_bg.wasm"]) {
    test(`with ${fault} for ${file}, the page says so and Retry starts the app`, async ({ app, page }) => {
      await page.route(`**/${file}`, answer);
      await page.goto(app.url);
      await expect(app.notice).toContainText("could not be loaded");
      await page.unrouteAll();
      await app.button("Retry").tap();
      await expect(app.status).toContainText("Your turn");
    });
  }

  test(`with ${fault} for the book, the hint is searched, and the book is fetched later`, async ({ app, page }) => {
    await page.route("**/book.bin", answer);
    await app.open(round({ moves: "4455" }));
    await askForMove(app);
    await expect(app.column(3).and(page.locator(".best"))).toBeAttached();
    await expect(app.notice).toContainText("opening book");
    await page.unrouteAll();
    await expect(app.notice).toHaveCount(0, { timeout: 40_000 });
  });

  test(`with ${fault} for a language, it loads when the connection returns`, async ({ app, page }) => {
    await page.route("**/de.ftl", answer);
    await app.open(settings({ language: "de" }));
    await expect(app.notice).toContainText("language could not be loaded");
    await expect(app.button("Retry")).toBeVisible();
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(app.notice).toHaveCount(0);
  });

  test(`with ${fault} for the other screens, a round is played, and Retry loads them`, async ({ app, page }) => {
    await page.clock.install();
    await page.route("**/split_screens.wasm", answer);
    await app.open(round({ moves: "344234646661", level: "easy" }));
    await askForMove(app);
    await expect(app.notice).toHaveCount(0);
    await app.link("Settings").tap();
    await expect(app.status).toContainText("This screen could not be loaded");
    await app.link("Play").tap();
    await expect(app.status).toContainText("Your turn");
    await app.link("Settings").tap();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.unrouteAll();
    await expect(async () => {
      await app.button("Retry").tap({ timeout: 1000 }).catch(() => {});
      await expect(page.getByRole("heading", { name: "Settings" })).toBeFocused({ timeout: 2000 });
    }).toPass();
  });

  test(`with ${fault} for the puzzles, Retry loads them`, async ({ app, page }) => {
    await page.clock.install();
    await page.route("**/puzzles.tsv", answer);
    await app.open({}, "#/puzzles");
    await expect(page.getByText("puzzles could not be loaded")).toBeVisible();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.unrouteAll();
    await expect(async () => {
      await app.button("Retry").tap({ timeout: 1000 }).catch(() => {});
      await expect(page.getByText("Daily puzzle")).toBeVisible({ timeout: 2000 });
    }).toPass();
  });
}

test("the other screens are fetched unasked once the board is up, and then need no connection", async ({ app, page, host }) => {
  const arrival = page.waitForEvent("requestfinished", (request) => request.url().endsWith("screens.wasm"));
  await app.open();
  await arrival;
  host.stop();
  await app.link("Settings").tap();
  await expect(app.switch("High contrast")).toBeVisible();
});

test("a start on a screen whose download hangs shows the tabs, and Retry starts the download over", async ({ app, page }) => {
  await page.clock.install();
  await page.route("**/split_screens.wasm", () => {}, { times: 1 });
  await page.goto(`${app.url}#/settings`);
  await expect(app.status).toContainText("Loading…");
  await expect(app.link("Play")).toBeVisible();
  await page.clock.fastForward(10_000);
  await app.button("Retry").tap();
  await expect(app.switch("High contrast")).toBeVisible();
});

const OLD_BROWSERS = {
  WebAssembly: () => delete window.WebAssembly,
  "WebAssembly's vectors": () => {
    const VECTOR_TYPE = 0x7b;
    WebAssembly.validate = (bytes) => !bytes.includes(VECTOR_TYPE);
    WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError("WebAssembly: no such type"));
  },
};

for (const [lack, age] of Object.entries(OLD_BROWSERS)) {
  test(`a browser without ${lack} is told that it is too old`, async ({ app, page }) => {
    await page.addInitScript(age);
    await page.goto(app.url);
    await expect(app.notice.getByText("too old").filter({ visible: true })).toHaveCount(1);
    await expect(app.notice.getByText("connection").filter({ visible: true })).toHaveCount(0);
    await expect(app.button("Retry")).toBeVisible();
  });
}

test("while the book stalls, hints are searched, and it is asked for once", async ({ app, page }) => {
  const book = await stall(page, "**/book.bin");
  await app.open(round({ moves: "4455" }));
  for (const column of "32") {
    await askForMove(app);
    await app.tap(column);
  }
  expect(book.count).toBe(1);
});

test("a book that arrives in the middle of a long search answers it", async ({ app, page }) => {
  const book = await stall(page, "**/book.bin");
  await app.open(round({ level: "perfect", you: "white" }));
  await expect(app.notice).toContainText("connection is slow");
  book.release();
  await expect(app.discs).toHaveCount(1, { timeout: 10_000 });
  await expect(app.notice).toHaveCount(0);
});

for (const level of ["easy", "medium"]) {
  test(`while the worker's download hangs, ${level} replies at its usual pace`, async ({ app, page }) => {
    await page.clock.install();
    await stall(page, "**/worker/**");
    await app.open({ ...round({ level }), ...settings({ speed: "fast" }) });
    await page.clock.pauseAt(Date.now() + 60_000);
    await app.poke(app.column(1));
    await expect(app.status).toContainText("is thinking");
    await page.clock.runFor(500);
    await expect(app.discs).toHaveCount(2);
    await expect(app.notice).toHaveCount(0);
  });
}

test("a hint that waits for the worker says so, and comes when the worker does", async ({ app, host }) => {
  host.refuses = (path) => path.includes("/worker/");
  await app.open(round({ moves: "4455" }));
  await app.button("Hint").tap();
  await expect(app.notice).toContainText("waiting for a part of the app");
  host.refuses = () => false;
  await expect(app.status).toContainText("Another hint", { timeout: 40_000 });
  await expect(app.notice.filter({ hasText: "waiting" })).toHaveCount(0);
});

test("without workers a hint is searched on the page", async ({ app, page }) => {
  await page.addInitScript(() => delete window.Worker);
  await app.open(round({ moves: "44" }));
  await askForMove(app);
  await expect(app.column(4).and(page.locator(".best"))).toBeAttached();
  await expect(app.notice).toContainText("cannot think in the background");
});

test.describe("with service workers", () => {
  test.use({ serviceWorkers: "allow" });

  test("Settings says that the app is ready offline only once it has every file", async ({ app, page, host }) => {
    host.refuses = (path) => path.endsWith("book.bin");
    await app.open({}, "#/settings");
    await expect(page.getByText("Not ready to use offline yet")).toBeVisible();
    host.refuses = () => false;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.getByText("Ready to use offline", { exact: true })).toBeVisible({ timeout: 40_000 });
    host.stop();
    await page.reload();
    await expect(page.getByText("Ready to use offline", { exact: true })).toBeVisible();
  });
});
