// Brings keys to the board, and to buttons that name a shortcut, wherever the focus is.

const DROP_KEYS = ["Enter", " "];
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @returns {HTMLElement[]} */
function columns() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".column"))];
}

/**
 * Focusing afresh shows the aim also on a column that a click had focused.
 * @param {HTMLElement | undefined} column
 */
function aimAt(column) {
  if (!column?.hasAttribute("data-aimed")) column?.blur();
  column?.focus();
}

/**
 * A key has an event of its own, since a second press is no slip as a second tap is.
 * @param {HTMLElement | undefined} column
 */
function drop(column) {
  aimAt(column);
  column?.dispatchEvent(new Event("select", { bubbles: true }));
}

/** The column over which the disc is held, counted from 0. */
function chosen() {
  return Number(document.querySelector(".columns")?.getAttribute("data-aim") ?? 4) - 1;
}

/**
 * The shortcut that a key stands for. A Latin letter counts as itself wherever the layout has it. A
 * letter of another script, or a key that an input method holds back, counts as the key in that
 * place on a US keyboard. So does the number row, which on a French keyboard needs Shift for digits.
 * @param {KeyboardEvent} event
 */
function shortcutOf({ key, code, shiftKey }) {
  const typed = key.normalize("NFKC").replace("؟", "?");
  const isHeldBack = ["Process", "Dead", "Unidentified"].includes(key);
  if (!isHeldBack && /^([\da-z? ]|[a-z]{2,}\d*)$/i.test(typed)) return typed;
  if (isHeldBack && shiftKey && code === "Slash") return "?";
  const place = shiftKey ? /^Key(.)$/ : /^(?:Key|Digit|Numpad)(.)$/;
  return place.exec(code)?.[1] ?? typed;
}

/**
 * Some layouts need AltGr for the question mark, and Windows reports AltGr as Control with Alt.
 * @param {KeyboardEvent} event
 */
function isChord({ key, ctrlKey, altKey, metaKey }) {
  return metaKey || ((ctrlKey || altKey) && !(key === "?" && altKey));
}

document.addEventListener("keydown", (event) => {
  const { target, repeat } = event;
  // The browser's autofill sends events that have no key.
  if (!(target instanceof Element) || !event.key || isChord(event)) return;
  const key = shortcutOf(event);
  const step = STEPS[key];
  const isSlider = target.matches("[type=range]");
  if (isSlider ? key.length > 1 : target.closest("input, textarea, select")) return;
  // A held key presses a button once.
  if (repeat && key === "Enter") return event.preventDefault();

  const board = columns();
  if (event.defaultPrevented || document.querySelector("dialog")) return;
  if (key.trim().length === 1 && document.querySelector("[data-shortcuts=false]")) return;
  const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]`);
  if (key === "?") {
    document.dispatchEvent(new CustomEvent("page:report", { detail: "shortcuts-wanted" }));
  } else if (button instanceof HTMLElement) {
    if (!repeat || step !== undefined) button.click();
  } else if (board.length === 0) {
    return;
  } else if (step !== undefined) {
    aimAt(board[Math.min(Math.max(chosen() + step, 0), board.length - 1)]);
  } else if (/^[1-7]$/.test(key)) {
    if (!repeat) drop(board[Number(key) - 1]);
  } else if (DROP_KEYS.includes(key) && target.matches(".column")) {
    if (!repeat) target.dispatchEvent(new Event("select", { bubbles: true }));
  } else if (DROP_KEYS.includes(key) && !target.closest("button, a, summary, input")) {
    if (!repeat) drop(board[chosen()]);
  } else {
    return;
  }
  event.preventDefault();
});

// Where no disc can be dropped, Enter presses the main button. This is settled before the app hears
// the key, or the Enter that drops a winning disc would press Rematch too.
document.addEventListener(
  "keydown",
  (event) => {
    const { target } = event;
    if (event.key !== "Enter" || !event.isTrusted || event.repeat || isChord(event) || !(target instanceof Element)) return;
    if (target.closest("button:not(.column), a, summary, textarea, select, input:not([type=range]), [role=grid]")) return;
    const main = document.querySelector(".actions .primary");
    if (!(main instanceof HTMLElement) || document.querySelector("dialog, .columns.open")) return;
    event.preventDefault();
    // A column that has the focus would take the same key for the new game's first disc.
    event.stopPropagation();
    if (!main.hasAttribute("aria-disabled")) main.click();
  },
  { capture: true },
);

// Orca reads a focused column's marks whenever they change, ahead of the status that explains them.
// So a column in use has no description until the focus next comes to it.
document.addEventListener("keydown", ({ target }) => {
  const marks = target instanceof Element && target.matches(".column") && target.getAttribute("aria-describedby");
  if (!marks || target !== document.activeElement) return;
  target.removeAttribute("aria-describedby");
  target.addEventListener("blur", () => target.setAttribute("aria-describedby", marks), { once: true });
});

/** The action that has the focus, and its place in the row. @type {[Element, number] | null} */
let focusedAction = null;

const actions = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".actions .button"))];

document.addEventListener("focusin", () => {
  const place = actions().findIndex((action) => action === document.activeElement);
  focusedAction = document.activeElement && place >= 0 ? [document.activeElement, place] : null;
});

// When the row of actions is replaced under the focus, the focus stays in the row.
new MutationObserver(() => {
  if (!focusedAction || focusedAction[0].isConnected) return;
  const [row, place] = [actions(), focusedAction[1]];
  focusedAction = null;
  if (document.activeElement === document.body) (row.find((action) => action.matches(".primary")) ?? row[place] ?? row.at(-1))?.focus();
}).observe(document.body, { subtree: true, childList: true });

// A new round puts the focus on the board, and not on whatever took the place of its button.
new MutationObserver(() => {
  if (!document.querySelector("dialog")) columns()[chosen()]?.focus({ preventScroll: true });
}).observe(document.body, { subtree: true, attributeFilter: ["data-round"] });
