// A slip does nothing: a control that a finger cannot have been meant for waits half a second.
//
// That is any control which comes up where a tap has just been, and any button of a board's screen
// that takes the place of another. A control that stays as it was takes both halves of a double tap.

const WAIT_MS = 500;
/** How far the second half of a double tap may land from the first. */
const WOBBLE_PX = 20;
/** @type {[number, number][]} */
const AROUND = [[0, 0], [-1, -1], [-1, 1], [1, -1], [1, 1]];
const CONTROLS = "button, a, input, select, textarea, summary, [tabindex='0']";
/** These are pressed as a whole, whatever is in them. */
const WHOLES = ".columns, label";

/** @type {Map<Element, ReturnType<typeof setTimeout>>} */
const held = new Map();
/** The last press, and what the controls around it then said. @type {{ x: number, y: number, seen: Map<Element, string>, until: number } | null} */
let tap = null;

/**
 * A pointer passes through a held control. A button also says so, and takes no Enter.
 * @param {Element} control
 * @param {number} millis
 */
function hold(control, millis) {
  const isButton = control.matches("button.button");
  control.toggleAttribute("data-held", true);
  if (isButton) control.setAttribute("aria-disabled", "true");
  const release = () => {
    held.delete(control);
    control.removeAttribute("data-held");
    if (isButton && !control.matches(".disabled")) control.removeAttribute("aria-disabled");
  };
  clearTimeout(held.get(control));
  held.set(control, setTimeout(release, millis));
}

/** @param {Element} control */
function wording(control) {
  return `${control.getAttribute("href")} ${control.textContent}`;
}

/** @param {{ x: number, y: number }} place */
function controlsAround({ x, y }) {
  const hits = AROUND.map(([across, down]) => document.elementFromPoint(x + across * WOBBLE_PX, y + down * WOBBLE_PX));
  return hits.flatMap((hit) => hit?.closest(WHOLES) ?? hit?.closest(CONTROLS) ?? []);
}

function holdWhatCameUp() {
  const left = (tap?.until ?? 0) - performance.now();
  if (!tap || left <= 0) return false;
  for (const control of controlsAround(tap)) if (tap.seen.get(control) !== wording(control)) hold(control, left);
  return true;
}

/** Frame by frame, since a sheet slides into place. */
function watch() {
  if (holdWhatCameUp()) requestAnimationFrame(watch);
}

addEventListener(
  "pointerdown",
  ({ target, clientX: x, clientY: y }) => {
    const boxes = [...held.keys()].map((control) => control.getBoundingClientRect());
    // A tap that is held back starts no wait of its own, or an impatient finger would never get through.
    const isHeldBack = boxes.some(({ left, right, top, bottom }) => left <= x && x <= right && top <= y && y <= bottom);
    tap = null;
    // Nothing comes up on the board, and its disc has no time to spare.
    if (isHeldBack || (target instanceof Element && target.closest(".columns"))) return;
    const staying = controlsAround({ x, y }).filter((control) => !control.matches("[data-once]"));
    tap = { x, y, seen: new Map(staying.map((control) => [control, wording(control)])), until: 0 };
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    // The click of a shortcut is a script's. It names what it does, so it is no slip.
    if (event.isTrusted && event.target instanceof Element && event.target.closest("[data-held][aria-disabled]")) {
      event.stopPropagation();
    } else if (tap?.until === 0 && event.detail > 0) {
      tap.until = performance.now() + WAIT_MS;
      watch();
    }
  },
  true,
);

/** The stages that have been seen, and what their buttons said. @type {WeakMap<Element, string>} */
const known = new WeakMap();

new MutationObserver(() => {
  holdWhatCameUp();
  const stage = document.querySelector("#main .stage");
  if (!stage) return;
  for (const button of stage.querySelectorAll(":scope > :is(.status, .actions) .button")) {
    if (known.has(stage) && known.get(button) !== wording(button)) hold(button, WAIT_MS);
    known.set(button, wording(button));
  }
  known.set(stage, "");
}).observe(document.body, { subtree: true, childList: true, characterData: true });
