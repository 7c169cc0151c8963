// Dioxus puts an event's text in a request header, by a call that throws above about 124 KB. So a
// box that has held a long text keeps its events from Dioxus, and reports its text instead.

/** Far below what any web view allows in a header. */
const LONGEST_IN_AN_EVENT = 2000;
/** A web view hangs while it lays out megabytes, so a longer paste takes the box without its middle. */
const LONGEST_SHOWN = 20_000;
const SHOWN_AT_EACH_END = 200;

/** A box stays with reports, so that a late one cannot overwrite a later event. @type {WeakSet<Element>} */
const reporting = new WeakSet();
/** @type {WeakMap<Element, { shown: string, whole: string }>} */
const abridged = new WeakMap();

/** @param {HTMLTextAreaElement} box */
function report(box) {
  const paste = abridged.get(box);
  const typed = paste ? box.value.replace(paste.shown, () => paste.whole) : box.value;
  document.dispatchEvent(new CustomEvent("page:report", { detail: { typed } }));
}

/** @param {Event} event */
function divert(event) {
  const box = event.target;
  if (!(box instanceof HTMLTextAreaElement)) return;
  if (box.value.length > LONGEST_IN_AN_EVENT) reporting.add(box);
  if (!reporting.has(box)) return;
  event.stopPropagation();
  if (event.type === "input") report(box);
}

/** @param {ClipboardEvent} event */
function abridge(event) {
  const [box, whole] = [event.target, event.clipboardData?.getData("text/plain") ?? ""];
  if (!(box instanceof HTMLTextAreaElement) || box.readOnly || whole.length <= LONGEST_SHOWN) return;
  event.preventDefault();
  box.value = `${whole.slice(0, SHOWN_AT_EACH_END)} … ${whole.slice(-SHOWN_AT_EACH_END)}`;
  // Read back, since the box changes line endings.
  abridged.set(box, { shown: box.value, whole });
  reporting.add(box);
  report(box);
}

addEventListener("input", divert, true);
addEventListener("change", divert, true);
addEventListener("paste", abridge, true);
