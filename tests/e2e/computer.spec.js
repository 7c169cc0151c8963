import { round, settings } from "./support/records.js";
import { expect, test } from "./support/test.js";
import { holdReplies } from "./support/worker.js";

const THINKING = round({ moves: "443", level: "hard" });

test("after a reload on its turn the computer moves, in a real worker", async ({ app, page }) => {
  await app.open(THINKING);
  await expect(app.discs).toHaveCount(4);
  expect(page.workers()).toHaveLength(1);
  await expect(app.notice).toHaveCount(0);
});

const INTERRUPTIONS = {
  Undo: { moves: "44", status: "Your turn", act: (app) => app.button("Undo").tap() },
  Resign: {
    moves: "443",
    status: "Wolf wins",
    act: async (app) => {
      await app.button("Resign").tap();
      await app.button("Resign", app.dialog).tap();
    },
  },
  "New game": {
    moves: "-",
    status: "Your turn",
    act: async (app) => {
      await app.newGame();
      await app.button("Start new game").tap();
    },
  },
};

for (const [name, { moves, status, act }] of Object.entries(INTERRUPTIONS)) {
  test(`${name} answers during a search, whose reply never lands`, async ({ app, page }) => {
    await page.clock.install();
    await page.addInitScript(holdReplies);
    await app.open(THINKING);
    await page.waitForFunction(() => window.heldReplies.length > 0);
    await act(app);
    await expect(app.status).toContainText(status);
    await page.evaluate(() => window.releaseReplies());
    await page.clock.runFor(10_000);
    expect(await app.moves()).toBe(moves);
  });
}

test("Undo is off when only the computer has moved", async ({ app }) => {
  await app.open(round({ moves: "4", level: "easy", you: "white" }));
  await app.poke(app.button("Undo"));
  await expect(app.button("Undo")).toBeDisabled();
  await expect(app.status).toContainText("Your turn");
  expect(await app.moves()).toBe("4");
});

for (const [speed, pause] of Object.entries({ fast: 150, normal: 600, slow: 1500 })) {
  test(`at ${speed} speed the reply comes ${pause} ms after the disc lands`, async ({ app, page }) => {
    await page.clock.install();
    await app.open({ ...round({ level: "easy" }), ...settings({ speed }) });
    await app.tap("1");
    await expect(app.discs).toHaveCount(2);
    await page.clock.pauseAt(Date.now() + 60_000);
    await app.poke(app.column(7));
    await app.settle();
    await page.clock.runFor(pause + 250);
    await expect(app.discs).toHaveCount(3);
    await page.clock.runFor(100);
    await expect(app.discs).toHaveCount(4);
  });
}

test("without workers the game goes on and says so", async ({ app, page }) => {
  await page.addInitScript(() => delete window.Worker);
  await app.open(THINKING);
  await expect(app.discs).toHaveCount(4);
  await expect(app.notice).toContainText("cannot think in the background");
});

for (const [fate, kill] of Object.entries({
  crashes: () => window.worker.dispatchEvent(new ErrorEvent("error")),
  "is killed silently": () => window.worker.terminate(),
})) {
  test(`a worker that ${fate} is replaced`, async ({ app, page }) => {
    await page.addInitScript(() => {
      window.Worker = new Proxy(Worker, { construct: (Real, options) => (window.worker = new Real(...options)) });
    });
    await app.open({ ...THINKING, ...settings() });
    await expect(app.discs).toHaveCount(4);
    await page.evaluate(kill);
    await app.tap("7");
    await expect(app.discs).toHaveCount(6);
    await expect(app.notice).toHaveCount(0);
  });
}
