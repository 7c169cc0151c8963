// A finger's disc starts to fall in the very next frame, and the app hears of the move once that frame
// is painted. On a slow phone, the rest of the screen takes three frames to follow.

/** For a page that gets no frame. */
const LONGEST_FRAME_MS = 100;
/** The app may turn the move down after all, as when another window has moved. */
const LONGEST_ANSWER_MS = 300;

/** Tells the app of the move that is on show. @type {(() => void) | null} */
let tell = null;

/**
 * The markup of `BoardDisc` in picture.rs.
 * @param {string} place
 * @param {string} colour
 * @param {string} millis
 */
function fallingDisc(place, colour, millis) {
  const piece = Object.assign(document.createElement("span"), { className: `${place} piece falls stand-in` });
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
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = then;
  new ResizeObserver((_, observer) => {
    observer.disconnect();
    port2.postMessage(null);
  }).observe(element);
}

/**
 * Has the app's own disc take up the fall where the stand-in has got to.
 * @param {Element} cells
 * @param {Element} standIn
 * @param {string} place
 * @param {() => void} then
 */
function handOver(cells, standIn, place, then) {
  const end = () => {
    observer.disconnect();
    clearTimeout(timer);
    const began = standIn.getAnimations()[0]?.startTime;
    standIn.remove();
    then();
    const fall = cells.getElementsByClassName(place)[0]?.getAnimations()[0];
    if (fall && began) fall.startTime = began;
  };
  const [observer, timer] = [new MutationObserver(end), setTimeout(end, LONGEST_ANSWER_MS)];
  observer.observe(cells, { childList: true });
}

document.addEventListener("lift", (event) => {
  const column = event.target;
  if (!(column instanceof HTMLElement) || column.hasAttribute("aria-disabled")) return;
  const [board, { place, millis }] = [column.closest(".board"), column.dataset];
  const [cells, held] = [board?.querySelector(".cells"), board?.querySelector(".held")];
  if (!cells || !held || !place || !millis) return;
  event.preventDefault();
  const standIn = fallingDisc(place, held.matches(".black") ? "black" : "white", millis);
  cells.append(standIn);
  held.toggleAttribute("data-let-go", true);

  const tellOnce = () => {
    if (tell !== tellOnce) return;
    tell = null;
    handOver(cells, standIn, place, () => held.removeAttribute("data-let-go"));
    column.click();
  };
  tell = tellOnce;
  afterPaint(standIn, tellOnce);
  setTimeout(tellOnce, LONGEST_FRAME_MS);
});

// The move comes before whatever the player does next, leaving included.
for (const next of ["pointerdown", "keydown", "pagehide", "visibilitychange"]) addEventListener(next, () => tell?.(), true);
