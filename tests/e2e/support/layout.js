/** Runs in the page. Lists controls that cannot be reached, and text that is cut off or split. */
export function findLayoutFaults(scope, { wholeWords = false } = {}) {
  const faults = [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, select, textarea, noscript, .board") && getComputedStyle(element).clipPath === "none";
  if (scope.matches("dialog")) scope.scrollTop = 0;
  for (const button of scope.querySelectorAll(".sheet-body > .button-row:last-child > *, .sheet-body > .primary:last-child")) {
    const [{ top, bottom }, sheet] = [button, scope].map((part) => part.getBoundingClientRect());
    if (top < sheet.top || bottom > sheet.bottom) faults.push(`out of view: ${button.textContent}`);
  }
  for (const control of [...scope.querySelectorAll("button, a, input, select, textarea")].filter(isShown)) {
    control.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.push(`covered: ${control.outerHTML.slice(0, 160)}`);
  }
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    // Lists of moves and names scroll by themselves, and a caption may end in an ellipsis.
    if (!data.trim() || !isShown(parent) || parent.closest(".move-list, .recent-names, .top-bar p")) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const [text, box] = [range, parent.closest(".who, button, a, label, p, li, .card, main, dialog")].map((part) => part.getBoundingClientRect());
    const isCut = text.left < Math.max(0, box.left) - 1 || text.right > Math.min(innerWidth, box.right) + 1;
    for (const word of wholeWords ? data.matchAll(/\p{L}+/gu) : []) {
      // The first letter after a soft hyphen shares its box with that hyphen.
      range.setStart(texts.currentNode, word.index + Number(data[word.index - 1] === "\u00ad"));
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`split: ${word}`);
    }
    if (isCut || (parent.matches("p") && text.bottom > box.bottom + 8)) faults.push(`cut off: ${data}`);
  }
  return faults;
}

/** Runs in the page. Lists whatever keeps a screen with a board from being seen whole, at a glance. */
export async function findStageFaults() {
  // Words that have just arrived are fitted in the next frame, before observers hear of it and it is painted.
  await new Promise((drawn) => new ResizeObserver(drawn).observe(document.body));
  const [main, stage] = ["main", "main .stage"].map((selector) => document.querySelector(selector));
  if (!stage) return [];
  const faults = [];
  const name = (element) => element.className || element.textContent;
  const shown = (selector) => [...stage.querySelectorAll(selector)].filter((part) => part.checkVisibility() && getComputedStyle(part).clipPath === "none");
  const isWithin = (inner, outer) => {
    const [a, b] = [inner, outer].map((part) => part.getBoundingClientRect());
    return a.left > b.left - 1.5 && a.right < b.right + 1.5 && a.top > b.top - 1.5 && a.bottom < b.bottom + 1.5;
  };
  const overlap = (one, other) => {
    const [a, b] = [one, other].map((part) => part.getBoundingClientRect());
    return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  };
  const parts = shown(".board, .actions .button, .status:not([data-scrolls]) > *, [data-scrolls], .player, .top-bar, .move-list");
  for (const [index, part] of parts.entries()) {
    if (!isWithin(part, main)) faults.push(`out of view: ${name(part)}`);
    const apart = parts.slice(index + 1).filter((other) => !part.contains(other) && !(part.closest(".status") && other.closest(".status")));
    for (const other of apart) if (overlap(part, other)) faults.push(`${name(part)} overlaps ${name(other)}`);
  }
  for (const box of [main, ...shown(".status, .status *")]) {
    const clips = getComputedStyle(box).overflowY !== "visible" && !box.matches("svg, progress");
    const goesOn = box.scrollHeight - box.scrollTop > box.clientHeight + 2;
    const hasCue = box.tabIndex === 0 && getComputedStyle(box, "::after").backgroundImage !== "none";
    if (clips && goesOn && !hasCue) faults.push(`scrolls or is cut, with no cue: ${name(box).slice(0, 40)}`);
  }
  for (const words of shown(".status:not([data-scrolls]) p")) {
    if (!isWithin(words, words.closest(".status"))) faults.push(`out of its box: ${words.textContent}`);
  }
  // Words give way first, so the board keeps most of the screen's shorter side.
  const { width } = stage.querySelector(".board").getBoundingClientRect();
  if (width < 0.58 * Math.min(innerWidth, innerHeight)) faults.push(`the board is only ${Math.round(width)} px wide`);
  return faults;
}

/** Runs in the page. Each text in order, with its size as drawn and whether it is the coach's or a result's. */
export function measureTexts(scope) {
  const measured = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    const isShown = data.trim() && parent.checkVisibility({ visibilityProperty: true }) && !parent.closest(".unseen, [role=timer]");
    const { fontSize, clipPath } = getComputedStyle(parent);
    const size = parseFloat(fontSize) * (parent.getScreenCTM?.()?.a ?? 1);
    // A heading gives way where a word of it would be broken.
    const isSaid = parent.closest(".status p") !== null && !parent.closest("p").style.fontSize;
    measured.push(isShown && clipPath === "none" ? { text: data, size, isSaid } : null);
  }
  return measured;
}

/** Lists the texts that a larger setting makes smaller, and the coach's words that do not grow with it. */
export async function findSizeFaults(page, scope, shape, settings = [100, 125, 150, 200]) {
  const faults = [];
  let before = [];
  for (const [step, text] of settings.entries()) {
    await reshape(page, { ...shape, text });
    const now = await scope.evaluate(measureTexts);
    for (const [index, it] of now.entries()) {
      if (!it || it.text !== before[index]?.text) continue;
      const least = before[index].size * (it.isSaid && before[index].isSaid ? text / settings[step - 1] : 1);
      if (it.size < least - 0.2) faults.push(`${before[index].size.toFixed(1)} px, but ${it.size.toFixed(1)} px at ${text}%: ${it.text.slice(0, 40)}`);
    }
    before = now;
  }
  return faults;
}

/** Changes the screen under the open app, and waits until its words have been fitted to it. */
export async function reshape(page, { width, height, text = 100, insets = {} }) {
  await page.setViewportSize({ width, height });
  page.cdp ??= await page.context().newCDPSession(page);
  await page.cdp.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await page.evaluate(async (text) => {
    document.querySelector(".app").dataset.text = text;
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    // The new shape may have put a control where the last tap was.
    while (document.querySelector("[data-held]")) await new Promise(requestAnimationFrame);
  }, text);
}
