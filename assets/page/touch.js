// Press a column to aim, slide to change it, lift to drop, slide off the board to cancel.
// The aim follows whichever moved last: a finger, the mouse or the focus.
// The app sees only the resulting click, as it does from a screen reader.

/** A contact this wide is a palm. */
const PALM_PX = 80;
/** How soon after a lift the browser's own click follows. */
const ECHO_MS = 400;
const LAST_AIM_MS = 40;
const SWIPE_PX = 40;

/** @type {{ pointerId: number, board: Element, places: DOMRect[] } | null} */
let press = null;
/** The fingers on the board. @type {Set<number>} */
const fingers = new Set();
let liftedAt = -Infinity;
/** @type {PointerEvent | null} */
let swipeStart = null;

/**
 * The columns are measured once, at the press, so that the lift does not wait for a layout.
 * @param {PointerEvent} event
 * @returns {HTMLElement | undefined}
 */
function columnUnder({ clientX: x, clientY: y }) {
  const index = press?.places.findIndex(({ left, right, top, bottom }) => left <= x && x <= right && top <= y && y <= bottom);
  return press?.board.querySelectorAll("button")[index ?? -1];
}

/**
 * The held disc stays over the column that was aimed at last, also once nothing is. It glides as the
 * aim moves, but jumps to a new press: a glide would end, at some cost, just as a quick tap does.
 * @param {Element} board
 * @param {Element | undefined} aimed
 */
function aim(board, aimed) {
  const before = board.querySelector("[data-aimed]");
  if (aimed && aimed !== before) board.toggleAttribute("data-glides", before !== null);
  for (const [index, column] of [...board.children].entries()) {
    column.toggleAttribute("data-aimed", column === aimed);
    if (column === aimed) board.setAttribute("data-aim", String(index + 1));
  }
}

function endPress() {
  const board = press?.board;
  press = null;
  if (board) aim(board, undefined);
}

/** @param {Event} event */
function boardOf({ target }) {
  return target instanceof Element ? target.closest(".columns") : null;
}

/** @param {PointerEvent} event */
function isPalm({ width, height }) {
  return Math.min(width, height) > PALM_PX;
}

/**
 * On a screen that steps through a game, a sideways swipe presses the arrow keys' buttons.
 * @param {PointerEvent} end
 * @returns {Element | null}
 */
function swipedButton(end) {
  if (swipeStart?.pointerId !== end.pointerId) return null;
  const [across, down] = [end.clientX - swipeStart.clientX, end.clientY - swipeStart.clientY];
  if (Math.abs(across) < Math.max(SWIPE_PX, Math.abs(down))) return null;
  return document.querySelector(`[aria-keyshortcuts=${across < 0 ? "ArrowRight" : "ArrowLeft"}]`);
}

document.addEventListener("pointerdown", (event) => {
  const board = boardOf(event);
  const canSwipe = event.target instanceof Element && event.target.matches("[data-swipes] :not(input)");
  swipeStart = canSwipe && event.isPrimary && event.pointerType !== "mouse" ? event : null;
  if (event.isPrimary) fingers.clear();
  if (!board || event.button !== 0 || isPalm(event)) return;
  fingers.add(event.pointerId);
  endPress();
  // Two fingers are a pinch or a slip. A press out of turn is not kept for later.
  if (fingers.size === 1 && board.classList.contains("open")) {
    const places = [...board.children].map((column) => column.getBoundingClientRect());
    press = { pointerId: event.pointerId, board, places };
    aim(board, columnUnder(event));
  }
});

/**
 * The focus goes along, so that Enter always drops where the disc is held.
 * @param {PointerEvent} event
 */
function hover({ target }) {
  const column = target instanceof Element ? target.closest(".column") : null;
  if (!(column instanceof HTMLElement && column.parentElement) || column.hasAttribute("data-aimed")) return;
  if (column.parentElement.contains(document.activeElement)) column.focus({ preventScroll: true });
  aim(column.parentElement, column);
}

document.addEventListener("focusin", (event) => {
  const [board, column] = [boardOf(event), event.target];
  if (board && !press && column instanceof Element && column.matches(":focus-visible")) aim(board, column);
});

/** @param {PointerEvent | FocusEvent} event */
function stopAiming(event) {
  const board = boardOf(event);
  const staysOnBoard = event.relatedTarget instanceof Node && board?.contains(event.relatedTarget);
  if (board && !press && !staysOnBoard && event.timeStamp !== liftedAt) aim(board, undefined);
}

document.addEventListener("pointerout", stopAiming);
document.addEventListener("focusout", stopAiming);

document.addEventListener("pointermove", (event) => {
  if (!press && event.pointerType === "mouse") hover(event);
  if (press?.pointerId !== event.pointerId) return;
  if (isPalm(event) || swipedButton(event)) endPress();
  else aim(press.board, columnUnder(event));
});

document.addEventListener("pointerup", (event) => {
  fingers.delete(event.pointerId);
  if (boardOf(event)) liftedAt = event.timeStamp;
  const stepper = swipedButton(event);
  if (stepper instanceof HTMLElement) {
    endPress();
    stepper.click();
  }
  if (press?.pointerId !== event.pointerId) return;
  const [column, { board }] = [columnUnder(event), press];
  press = null;
  // `stand-in.js` may show a finger's disc first, and then makes the click itself.
  if (event.pointerType === "mouse" || column?.dispatchEvent(new Event("lift", { bubbles: true, cancelable: true }))) column?.click();
  // A mouse goes on aiming. A finger's aim goes a little later, to leave this frame to the disc.
  if (event.pointerType !== "mouse") setTimeout(() => press || aim(board, undefined), LAST_AIM_MS);
  else if (column) hover(event);
});

// The mouse events that a browser makes of a tap would lay the page out twice before the disc is shown.
document.addEventListener("touchend", (event) => {
  if (boardOf(event) && event.cancelable) event.preventDefault();
});

document.addEventListener("pointercancel", (event) => {
  fingers.delete(event.pointerId);
  if (press?.pointerId === event.pointerId) endPress();
});

document.addEventListener(
  "click",
  (event) => {
    const isEcho = event.isTrusted && event.timeStamp - liftedAt < ECHO_MS;
    if (isEcho && boardOf(event)) event.stopPropagation();
  },
  true,
);

// A long press would otherwise open a menu and lose the aim.
document.addEventListener("contextmenu", (event) => {
  if (press) event.preventDefault();
});
