// Brings keys to the board, and to buttons that name a shortcut, wherever the focus is.

const DROP_KEYS = ["Enter", " "];
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

let chosen = 3;

/** @returns {HTMLElement[]} */
function columns() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".column"))];
}

/** @param {HTMLElement | undefined} column */
function drop(column) {
  column?.focus();
  const enter = { key: "Enter", code: "Enter", bubbles: true, cancelable: true };
  column?.dispatchEvent(new KeyboardEvent("keydown", enter));
}

/**
 * On some layouts, such as the French one, the digits are on the number row only with Shift.
 * @param {KeyboardEvent} event
 * @returns {number | undefined}
 */
function numberedColumn({ key, code, shiftKey }) {
  const digit = /^[1-7]$/.exec(key)?.[0] ?? (shiftKey ? undefined : /^Digit([1-7])$/.exec(code)?.[1]);
  return digit === undefined ? undefined : Number(digit) - 1;
}

/**
 * On a layout of another script, a letter counts as the Latin one that shares its key.
 * @param {KeyboardEvent} event
 */
function latinKey({ key, code }) {
  return /^[ -~]+$/.test(key) ? key : code.replace("Key", "");
}

document.addEventListener("focusin", ({ target }) => {
  const index = columns().findIndex((column) => column === target);
  if (index >= 0) chosen = index;
});

document.addEventListener("keydown", (event) => {
  const { target, key, repeat } = event;
  if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.closest("input, textarea, select")) return;
  // A held key presses a button once.
  if (repeat && key === "Enter") return event.preventDefault();

  const board = columns();
  if (event.defaultPrevented || document.querySelector("dialog")) return;
  if (key.trim().length === 1 && document.querySelector("[data-shortcuts=false]")) return;
  const [step, numbered] = [STEPS[key], numberedColumn(event)];
  const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(latinKey(event))}" i]`);
  if (key === "?") {
    document.dispatchEvent(new CustomEvent("page:report", { detail: "shortcuts-wanted" }));
  } else if (button instanceof HTMLElement) {
    if (!repeat || step !== undefined) button.click();
  } else if (board.length === 0) {
    return;
  } else if (step !== undefined) {
    board[Math.min(Math.max(chosen + step, 0), board.length - 1)]?.focus();
  } else if (numbered !== undefined) {
    if (!repeat) drop(board[numbered]);
  } else if (DROP_KEYS.includes(key) && !target.closest("button, a, summary")) {
    if (!repeat) drop(board[chosen]);
  } else {
    return;
  }
  event.preventDefault();
});
