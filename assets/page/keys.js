// Brings the board's keys to it wherever the focus is, so that they work without a click first.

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
  if (event.defaultPrevented || board.length === 0 || document.querySelector("dialog")) return;
  const [step, numbered] = [STEPS[key], numberedColumn(event)];
  if (step !== undefined) {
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
