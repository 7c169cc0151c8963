// A finger's disc starts to fall in the very next frame, and the rest of the screen follows in the one
// after. By then the rules have taken the move and the journal has it: only the drawing waits.

/** For a page that gets no frame, such as one that has just been hidden. */
const LONGEST_HOLD_MS = 100;
/** What the app must not hear while its screen is out of date. */
const INPUTS = ["pointerdown", "keydown", "click"];

/** @type {PointerEvent | null} */
let lift = null;
/** @type {MouseEvent | null} */
let click = null;
/** Set while the app's drawing is held. @type {(() => void) | null} */
let release = null;

/** @param {boolean} detail */
function holdDrawing(detail) {
  document.dispatchEvent(new CustomEvent("page:hold-drawing", { detail }));
}

/**
 * The markup of `Piece` in picture.rs.
 * @param {Falling} falling
 */
function pieceFor({ place, colour, millis }) {
  const piece = document.createElement("span");
  piece.className = `${place} piece falls`;
  piece.style.animationDuration = `${millis}ms`;
  piece.append(Object.assign(document.createElement("span"), { className: `disc ${colour} last` }));
  return piece;
}

/**
 * Calls `then` after the frame that first shows `element`.
 * @param {Element} element
 * @param {() => void} then
 */
function afterPaint(element, then) {
  new ResizeObserver((_, observer) => {
    observer.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = then;
    port2.postMessage(null);
  }).observe(element);
}

/**
 * Has the app's own disc take up the fall where the stand-in has got to.
 * @param {Element} standIn
 * @param {string} place
 */
function handOver(standIn, place) {
  const [cells, began] = [standIn.parentElement, standIn.getAnimations()[0]?.startTime];
  standIn.remove();
  requestAnimationFrame(() => {
    const fall = cells?.getElementsByClassName(place)[0]?.getAnimations()[0];
    if (fall && began) fall.startTime = began;
  });
}

addEventListener("pointerup", (event) => (lift = event), true);
addEventListener("click", (event) => (click = event), true);
for (const input of INPUTS) addEventListener(input, ({ isTrusted }) => isTrusted && release?.(), true);

document.addEventListener("app:drop", ({ detail: falling }) => {
  const [isLifting, column] = [lift && lift.eventPhase !== Event.NONE, click?.target];
  if (release || !isLifting || lift?.pointerType === "mouse" || !(column instanceof Element)) return;
  const [board, standIn, oldLabel] = [column.closest(".board"), pieceFor(falling), column.getAttribute("aria-label") ?? ""];
  const held = board?.querySelector(".held");
  board?.querySelector(".cells")?.append(standIn);
  column.setAttribute("aria-label", falling.label);
  held?.classList.add("let-go");
  holdDrawing(true);

  // The page is put back as the app knows it, and the app draws before anything else can look.
  const end = () => {
    if (release !== end) return;
    release = null;
    clearTimeout(timer);
    holdDrawing(false);
    column.setAttribute("aria-label", oldLabel);
    held?.classList.remove("let-go");
    handOver(standIn, falling.place);
  };
  const timer = setTimeout(end, LONGEST_HOLD_MS);
  release = end;
  afterPaint(standIn, end);
});
