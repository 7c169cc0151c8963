// The app as a player finds it: by roles and English names.

import { expect } from "@playwright/test";

import { plant, readRecords } from "./store.js";

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.getByRole("status");
    this.dialog = page.getByRole("dialog");
    this.notice = page.getByRole("alert");
    this.board = page.locator("#main .board-space .board");
    this.discs = this.board.locator(".piece .disc");
  }

  /** Opens the app on a store that holds these records, or on whatever it holds if none is given. */
  async open(records = {}, route = "") {
    await this.page.goto(`${this.url}manifest.webmanifest`);
    if (Object.keys(records).length > 0) await this.page.evaluate(plant, records);
    await this.page.goto(this.url + route);
    await this.page.locator(".app:not(:has(.awaited)) nav").waitFor();
  }

  /** Waits until the app has drawn the disc that a finger has just dropped. */
  async settle() {
    await expect(this.page.locator(".stand-in.falls")).toHaveCount(0);
  }

  /** Every record, once the app has nothing waiting in its journal. */
  async records() {
    await this.settle();
    await this.page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("-journal/")), null, { polling: 20 });
    return this.page.evaluate(readRecords);
  }

  async stored(key) {
    return (await this.records())[key] ?? null;
  }

  async round() {
    return JSON.parse(await this.stored("play"))?.round ?? { moves: "-" };
  }

  async moves() {
    return (await this.round()).moves;
  }

  /** The filed games, in no order. */
  async games() {
    const weeks = Object.entries(await this.records()).filter(([key]) => /^games-\d+$/.test(key));
    return weeks.flatMap(([, week]) => Object.values(JSON.parse(week).games ?? {}));
  }

  /** Has the store refuse writes once the page sets `isFull`. Returns what makes room again. */
  async fillStorage() {
    await this.page.addInitScript(() => {
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...given) {
        if (window.isFull) throw new DOMException("full", "QuotaExceededError");
        return put.apply(this, given);
      };
    });
    return () => this.page.evaluate(() => (window.isFull = false));
  }

  column(number) {
    return this.page.getByRole("button", { name: new RegExp(`^Column ${number}:`) });
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  radio(name) {
    return this.page.getByRole("radio", { name, exact: true });
  }

  /** An animal on the ladder, by its own name or by Easy, Medium, Hard or Perfect. */
  opponent(name) {
    return this.page.getByRole("radio", { name: new RegExp(`^${name}, level |, level \\d+, ${name}$`) });
  }

  switch(name) {
    return this.page.getByRole("switch", { name, exact: true });
  }

  async centreOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** A tap that does not wait for its target to be enabled. */
  async poke(locator) {
    const { x, y } = await this.centreOf(locator);
    await this.page.touchscreen.tap(x, y);
  }

  async touchscreen() {
    const session = await this.page.context().newCDPSession(this.page);
    const send = (type) => (...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    return { press: send("touchStart"), slide: send("touchMove"), lift: send("touchEnd") };
  }

  /** Reaches a control with Tab, and presses it with Enter. */
  async tabTo(control) {
    await expect(control).toBeEnabled();
    await expect(async () => {
      await this.page.keyboard.press("Tab");
      expect(await control.evaluate((element) => element === document.activeElement)).toBe(true);
    }).toPass({ intervals: [0], timeout: 20_000 });
    await this.page.keyboard.press("Enter");
  }

  async tap(moves) {
    for (const number of moves) await this.column(number).tap();
    await this.settle();
  }

  async newGame(...choices) {
    await this.button("New game").click();
    for (const choice of choices) await this.radio(choice).or(this.opponent(choice)).click();
    await this.button("New game", this.dialog).click();
  }

  /** Fills the leftmost open column, turn after turn, until the computer has ended it. */
  async playOut() {
    for (;;) {
      await expect(this.status).toContainText(/Your turn|win|Draw/);
      if (!(await this.status.innerText()).includes("Your turn")) return;
      await this.page.getByRole("button", { name: /^Column \d: (?!.*full)/ }).first().click();
    }
  }

  /** The board's stacks as their buttons name them, such as `["", "bw", ...]`. */
  async stacks() {
    await this.settle();
    const names = await this.page.locator(".column").evaluateAll((columns) => columns.map((column) => column.ariaLabel));
    const { black = "black", white = "white" } = await this.page.locator("main").evaluate((main) => ({ ...main.dataset }));
    return names.map((name) => (name.replaceAll(black, "black").replaceAll(white, "white").match(/black|white/g) ?? []).map(([initial]) => initial).join(""));
  }
}

export function stacksOf(moves) {
  const stacks = Array(7).fill("");
  [...moves.replace("-", "")].forEach((number, index) => (stacks[number - 1] += "bw"[index % 2]));
  return stacks;
}
