// Words give way before the board does: where they overflow their box, they are set smaller.

const BOXES = ".stage > .status, .stage > .actions";
const SMALLEST_PX = 12;
/** A button's label may be smaller than a sentence, since it also has an icon. */
const SMALLEST_LABEL_PX = 10;

/** @param {HTMLElement} box */
function overflows(box) {
  return box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
}

/** @param {HTMLElement} box */
function fit(box) {
  box.style.removeProperty("font-size");
  box.removeAttribute("data-crowded");
  if (!overflows(box)) return;
  let fitting = box.matches(".actions") ? SMALLEST_LABEL_PX : SMALLEST_PX;
  let tooLarge = parseFloat(getComputedStyle(box).fontSize);
  while (tooLarge - fitting > 0.5) {
    const size = (fitting + tooLarge) / 2;
    box.style.fontSize = `${size}px`;
    if (overflows(box)) tooLarge = size;
    else fitting = size;
  }
  box.style.fontSize = `${fitting}px`;
  box.toggleAttribute("data-crowded", overflows(box));
}

let isDue = false;

/** Just before the next frame, which has to lay the page out anyway. */
function fitSoon() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    // From the bottom up, since the words get the room that the buttons leave.
    for (const box of [...document.querySelectorAll(BOXES)].reverse()) if (box instanceof HTMLElement) fit(box);
  });
}

/** @param {MutationRecord} change */
const isDisc = ({ target }) => target instanceof Element && target.matches(".cells");

// The frame that first shows a dropped disc has no time to spare.
new MutationObserver((changes) => changes.every(isDisc) || fitSoon()).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
});
// Our text size arrives as an attribute of the root, and a phone's own as a style.
new MutationObserver(fitSoon).observe(document.documentElement, { attributes: true });
addEventListener("resize", fitSoon);
