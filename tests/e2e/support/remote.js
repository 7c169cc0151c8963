// The app in a browser or window that Playwright cannot drive, found by roles and English names.

import { expect } from "./test.js";

/** Runs in the page. The enabled control with this name, in the open sheet if there is one. */
function findControl(name) {
  const scope = document.querySelector("dialog") ?? document;
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent.trim();
  const controls = [...scope.querySelectorAll("button, a, label, textarea, input[aria-label]")].filter((control) => !control.closest("[aria-disabled=true], [data-held]"));
  const found = controls.find((control) => new RegExp(`^(${name})$`).test(nameOf(control)));
  const isMoving = document.querySelector("dialog")?.getAnimations().length > 0;
  found?.scrollIntoView({ block: "nearest" });
  return isMoving ? null : (found ?? null);
}

export class RemoteApp {
  /** `page.run(source)` evaluates an expression, and `page.click(source)` clicks the element that one gives. */
  constructor(page) {
    this.page = page;
  }

  evaluate(script, ...given) {
    return this.page.run(`(${script})(...${JSON.stringify(given)})`);
  }

  all(selector, property = "textContent") {
    return this.evaluate((selector, property) => [...document.querySelectorAll(selector)].map((element) => element[property]), selector, property);
  }

  /** The same, once there is any. */
  async awaitAll(selector, property) {
    await expect.poll(() => this.all(selector, property)).not.toEqual([]);
    return this.all(selector, property);
  }

  async expectText(selector, text) {
    await expect(async () => expect((await this.all(selector)).join("\n")).toMatch(text)).toPass({ timeout: 40_000, intervals: [100, 250] });
  }

  expectStatus(text) {
    return this.expectText("[role=status]", text);
  }

  /** `name` is a regular expression's source. */
  async press(name) {
    const control = `(${findControl})(${JSON.stringify(name)})`;
    await expect(async () => expect(await this.page.run(`Boolean(${control})`), `a control named ${name}`).toBe(true)).toPass({ timeout: 40_000, intervals: [100, 250] });
    await this.page.click(control);
  }

  /** The board's stacks as their buttons name them, such as `["", "bw", ...]`. */
  async stacks() {
    const names = await this.all(".column", "ariaLabel");
    return names.map((name) => (name.match(/black|white/g) ?? []).map(([initial]) => initial).join(""));
  }

  async expectStacks(stacks) {
    await expect(async () => expect(await this.stacks()).toEqual(stacks)).toPass({ timeout: 40_000, intervals: [100, 250] });
  }

  /** Drops a disc in that column, or else in the leftmost open one. */
  async drop(column = "\\d") {
    const before = await this.stacks();
    await this.press(`Column ${column}: (?!.*full).*`);
    await expect.poll(() => this.stacks()).not.toEqual(before);
  }

  /** A move against the computer, and its reply. */
  async playTurn() {
    await this.drop();
    await this.expectStatus(/Your turn|win|Draw/);
  }

  async playOut() {
    while (String(await this.all("[role=status]")).includes("Your turn")) await this.playTurn();
  }
}
