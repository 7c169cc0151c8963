// Fits words to their boxes, so that they never move the board or a control.
//
// Whatever is set smaller is set as large as its room allows, and the room does not depend on the
// chosen size. So a larger setting never makes it smaller.

const USUAL_PX = 16;
const SMALLEST_PX = 12;
/** A button's label may be smaller than a sentence, since it also has an icon. */
const SMALLEST_LABEL_PX = 10;
const PRECISION_PX = 0.1;

/** @param {Element} box */
const isTooWide = (box) => box.scrollWidth > box.clientWidth;
/** @param {Element} box */
const isTooTall = (box) => box.scrollHeight > box.clientHeight + 1;
/** @param {Element} box */
const sizeOf = (box) => parseFloat(getComputedStyle(box).fontSize);

/**
 * @param {ParentNode} within
 * @param {string} selector
 */
const all = (within, selector) => [...within.querySelectorAll(selector)].filter((box) => box instanceof HTMLElement);

/**
 * Sets `box` as large as fits. One that overflows even at its `smallest` is marked as crowded.
 * @param {HTMLElement} box
 * @param {() => number} smallest
 * @param {(box: Element) => boolean} overflows
 */
function shrink(box, smallest, overflows) {
  box.style.removeProperty("font-size");
  box.removeAttribute("data-crowded");
  if (!overflows(box)) return;
  let tooLarge = sizeOf(box);
  let fitting = Math.min(smallest(), tooLarge);
  while (tooLarge - fitting > PRECISION_PX) {
    const size = (fitting + tooLarge) / 2;
    box.style.fontSize = `${size}px`;
    if (overflows(box)) tooLarge = size;
    else fitting = size;
  }
  box.style.fontSize = `${fitting}px`;
  box.toggleAttribute("data-crowded", overflows(box));
}

/** @param {Element} box */
function showMore(box) {
  box.toggleAttribute("data-more", box.scrollHeight - box.clientHeight - box.scrollTop > 2);
}

/** What each box of words that scrolls last said. @type {WeakMap<Element, string | null>} */
const said = new WeakMap();

/**
 * At the usual size, words shrink a little to be seen at a glance. Whoever has asked for larger ones
 * gets them in full, and they scroll.
 * @param {HTMLElement} box
 */
function fitWords(box) {
  const headings = all(box, ".headline, .message-title");
  for (const heading of headings) heading.style.removeProperty("font-size");
  const chosen = sizeOf(document.documentElement);
  shrink(box, () => (chosen > USUAL_PX ? chosen : SMALLEST_PX), isTooTall);
  // A heading gives way before a name is broken.
  for (const heading of headings) shrink(heading, () => sizeOf(box), isTooWide);

  const scrolls = isTooTall(box);
  box.toggleAttribute("data-scrolls", scrolls);
  if (scrolls) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
  // What was asked for comes before whose turn it is, and before a graph that is not being dragged.
  if (scrolls && said.get(box) !== box.textContent && !box.querySelector("input:is(:active, :focus)")) {
    const start = box.querySelector(".aside, .message");
    box.scrollTop = start ? box.scrollTop + start.getBoundingClientRect().top - box.getBoundingClientRect().top : 0;
  }
  said.set(box, scrolls ? box.textContent : null);
  showMore(box);
}

let isDue = false;

/** Just before the next frame, which has to lay the page out anyway. */
function fitSoon() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    // The words come last, since they get the room that the others leave.
    for (const row of all(document, ".stage > .actions")) shrink(row, () => SMALLEST_LABEL_PX, (box) => isTooWide(box) || isTooTall(box));
    for (const name of all(document, ".who > strong")) shrink(name, () => SMALLEST_PX, isTooWide);
    all(document, ".stage > .status").forEach(fitWords);
    all(document, "dialog").forEach(showMore);
  });
}

new MutationObserver(fitSoon).observe(document.body, { subtree: true, childList: true, characterData: true });
// Our text size arrives as an attribute of the root, and a phone's own as a style.
new MutationObserver(fitSoon).observe(document.documentElement, { attributes: true });
addEventListener("resize", fitSoon);
addEventListener("scroll", ({ target }) => target instanceof Element && target.matches(".status, dialog") && showMore(target), true);

// A tap on words that scroll turns their page, and after the last goes back to the first.
addEventListener("click", ({ target }) => {
  const box = target instanceof Element && !target.closest("button, a, input") && target.closest("[data-scrolls]");
  if (box) box.scrollTop = box.hasAttribute("data-more") ? box.scrollTop + box.clientHeight - 1.3 * sizeOf(box) : 0;
});
