// A finger's disc starts to fall in the very next frame, and the app hears of the move once that frame
// is painted. On a slow phone, the rest of the screen takes three frames to follow.

/** For a page that gets no frame. */
const LONGEST_FRAME_MS = 100;
/** The app may turn the move down after all, as when another window has moved. */
const LONGEST_ANSWER_MS = 300;

/** Tells the app of the move that is on show. @type {(() => void) | null} */
let tell = null;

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
 * @param {() => void} putAway
 */
function handOver(cells, standIn, place, putAway) {
  const end = () => {
    observer.disconnect();
    clearTimeout(timer);
    const began = standIn.getAnimations()[0]?.startTime;
    putAway();
    const fall = cells.getElementsByClassName(place)[0]?.getAnimations()[0];
    if (fall && began) fall.startTime = began;
  };
  const [observer, timer] = [new MutationObserver(end), setTimeout(end, LONGEST_ANSWER_MS)];
  observer.observe(cells, { childList: true });
}

// Only attributes change here. A new element would wake every script that watches the page.
document.addEventListener("lift", (event) => {
  const column = event.target;
  if (!(column instanceof HTMLElement) || column.hasAttribute("aria-disabled")) return;
  const [board, { place, millis }] = [column.closest(".board"), column.dataset];
  const [standIn, held] = [board?.querySelector(".stand-in:not(.falls)"), board?.querySelector(".held")];
  const [cells, disc] = [standIn?.parentElement, standIn?.firstElementChild];
  if (!(standIn instanceof HTMLElement) || !cells || !disc || !held || !place) return;
  event.preventDefault();
  standIn.className = `stand-in falls ${place}`;
  standIn.style.animationDuration = `${millis}ms`;
  disc.className = held.className.replace("held", "disc");
  held.toggleAttribute("data-let-go", true);
  const putAway = () => {
    [standIn.className, disc.className] = ["stand-in", ""];
    held.removeAttribute("data-let-go");
  };

  const tellOnce = () => {
    if (tell !== tellOnce) return;
    tell = null;
    handOver(cells, standIn, place, putAway);
    column.click();
  };
  tell = tellOnce;
  afterPaint(disc, tellOnce);
  setTimeout(tellOnce, LONGEST_FRAME_MS);
});

// The move comes before whatever the player does next, leaving included.
for (const next of ["pointerdown", "keydown", "pagehide", "visibilitychange"]) addEventListener(next, () => tell?.(), true);
