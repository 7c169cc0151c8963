// The download and response budgets. docs/figures.md explains each method.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { SITE } from "../../tests/e2e/support/host.js";
import { DRAWN, round, settings } from "../../tests/e2e/support/records.js";
import { percentile, report, withApp } from "./harness.js";

/** About how long a finger rests on the glass in a quick tap. */
const FINGER_DOWN_MS = 80;
const GAMES = 3;

const kilobytes = (sizes) => sizes.reduce((sum, size) => sum + size, 0) / 1000;

/** A fast mobile link of some years ago. */
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 100_000 };

/** The bytes that have been served by the time that `shown` is in the page, and the seconds taken. */
async function visit({ page, host }, route, act, shown) {
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", SLOW_LINK);
  await page.addInitScript((selector) => {
    new MutationObserver(() => document.querySelector(selector) && (window.shownAt ??= Date.now())).observe(document, { subtree: true, childList: true });
  }, shown);
  const began = Date.now();
  await page.goto(host.url + route, { waitUntil: "commit" });
  await act();
  const shownAt = await (await page.waitForFunction(() => window.shownAt)).jsonValue();
  // The host answers at once, and the link holds the answer back.
  const served = host.served.filter(({ time }) => time + SLOW_LINK.latency <= shownAt);
  return { size: kilobytes(served.map(({ bytes }) => bytes)), seconds: ((shownAt - began) / 1000).toFixed(1) };
}

async function download(context) {
  const { app, page } = context;
  const first = await visit(context, "", () => page.locator(".startup .board").tap(), ".disc.white");
  report(`gzipped download until the computer's first reply, ${first.seconds} s at 1.6 Mbit/s`, first.size, 400, " KB");

  await app.newGame("By link");
  await app.tap("4");
  await page.evaluate(() => (navigator.share = async ({ text }) => void (window.sent = text)));
  await app.button("Send move").tap();
  const [link] = (await page.evaluate(() => window.sent)).match(/#\S+/);
  const invited = await withApp((friend) => visit(friend, link, () => {}, ".link .columns.open"));
  report(`more than that until a game by link is open, ${invited.seconds} s`, invited.size - first.size, 100, " KB");

  const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const sizes = files.map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length);
  report("gzipped size of the whole site", kilobytes(sizes), 1500, " KB");
}

/** A message posted from an animation frame arrives once that frame has been painted. */
function timeTaps() {
  const count = () => document.querySelectorAll(".disc").length;
  window.latencies = [];
  const time = ({ timeStamp: lifted }) => {
    const [before, { port1, port2 }] = [count(), new MessageChannel()];
    port1.onmessage = () => window.latencies.push(performance.now() - lifted);
    requestAnimationFrame(function look() {
      if (count() > before) port2.postMessage(null);
      else requestAnimationFrame(look);
    });
  };
  addEventListener("pointerup", time, true);
}

/** Returns what taps one of these seven points with the CPU slowed four times, and gives the time taken. */
async function tapper({ app, page }, columns) {
  const [{ press, lift }, session] = [await app.touchscreen(), await page.context().newCDPSession(page)];
  await page.evaluate(timeTaps);
  return async (number) => {
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.waitForTimeout(200);
    await press(columns[number - 1]);
    await page.waitForTimeout(FINGER_DOWN_MS);
    await lift();
    await page.waitForTimeout(600);
    // Slowing a page keeps a core busy, which the other page needs next.
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return (await page.waitForFunction(() => window.latencies.pop())).jsonValue();
  };
}

/** The least that a page can do: a board, and one falling disc for each tap. */
const BARE_PAGE = `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<style>
  body { position: fixed; inset: 300px 20px auto; height: 300px; margin: 0; background: teal; touch-action: none }
  .disc { position: absolute; bottom: 0; width: 44px; height: 44px; border-radius: 50%; background: black; animation: fall 380ms }
  @keyframes fall { from { transform: translateY(-300px) } }
</style>
<body><script>
  document.body.onpointerup = ({ clientX }) => {
    const disc = Object.assign(document.createElement("div"), { className: "disc" });
    disc.style.left = clientX - 42 + "px";
    document.body.append(disc);
  };
</script>`;

/** The two pages take turns, so that both meet the same load. */
async function tapToPaint(context) {
  const { app } = context;
  const [ours, bare] = [[], []];
  for (let game = 0; game < GAMES; game++) {
    await withApp(async (other) => {
      await other.page.setContent(BARE_PAGE);
      await app.open(round());
      const tapBare = await tapper(other, [0, 1, 2, 3, 4, 5, 6].map((column) => ({ x: 45 + 50 * column, y: 450 })));
      const tapOurs = await tapper(context, await Promise.all([..."1234567"].map((number) => app.centreOf(app.column(number)))));
      for (const number of DRAWN) {
        bare.push(await tapBare(number));
        ours.push(await tapOurs(number));
      }
    });
  }
  for (const percent of [50, 95]) {
    const [time, least] = [ours, bare].map((times) => percentile(times, percent));
    report(`tap to painted frame, CPU slowed 4×, percentile ${percent}: ${time.toFixed(0)} ms against a bare page's ${least.toFixed(0)}`, time / least, 1.3, "×");
  }
}

async function longTasks({ app, page }) {
  let [tasks, replies] = [[], 0];
  for (const seed of [1, 2, 3, 4, 5]) {
    await app.open({ ...round({ level: "hard", seed }), ...settings() });
    await page.waitForTimeout(1000);
    await page.evaluate(() => {
      window.tasks = [];
      const note = (list) => window.tasks.push(...list.getEntries().map(({ duration }) => duration));
      new PerformanceObserver(note).observe({ type: "longtask" });
    });
    await app.playOut();
    tasks = tasks.concat(await page.evaluate(() => window.tasks));
    replies += (await app.moves()).length / 2;
  }
  report(`main-thread tasks over 50 ms during ${replies} replies by Hard [${tasks}]`, tasks.length, 0);
}

function countWakeUps() {
  window.wakeUps = 0;
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const schedule = window[name];
    window[name] = (callback, ...rest) => schedule((...given) => (window.wakeUps++, callback(...given)), ...rest);
  }
}

async function idle({ app, page }) {
  await page.addInitScript(countWakeUps);
  await app.open();
  await app.tap("4");
  await app.discs.nth(1).waitFor();
  await page.waitForTimeout(1500);
  await page.evaluate(() => (window.wakeUps = 0));
  await page.waitForTimeout(10_000);
  const activity = await page.evaluate(() => window.wakeUps + document.getAnimations().length);
  report("timers, frames and animations in 10 idle seconds", activity, 0);
}

const measures = { download, tapToPaint, longTasks, idle };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measures)) await withApp(measures[name]);
