// Speaks the status of a board. Left to itself, a screen reader would say all of it again whenever
// any part changed, and Orca says the changed parts in any order.

/** A status that lasts less than this, such as that a hint is being looked for, is not spoken. */
const SETTLE_MS = 150;

const voice = Object.assign(document.createElement("div"), { className: "unseen" });
voice.setAttribute("aria-live", "polite");
document.body.append(voice);

/** The parts of the status when it was last looked at. @type {string[]} */
let known = [];
/** A page that has just loaded is read from its top anyway. */
let isLoading = true;
/** Whether the player has done something since the last announcement. */
let isAnswering = false;
let text = "";
let timer = 0;

const currentStatus = () => document.querySelector("[role=status][aria-live=off]");

/** @param {Element} status */
function partsOf(status) {
  const parts = [...status.querySelectorAll("p, small, .unseen")];
  const spoken = parts.filter((part) => !part.hasAttribute("aria-hidden") && getComputedStyle(part).display !== "none");
  return spoken.map((part) => part.textContent?.trim() ?? "").filter(Boolean);
}

/** @param {string} part */
const withStop = (part) => (/[\p{Sentence_Terminal}…]$/u.test(part) ? part : `${part}.`);

/** A player's move or step gets the whole status, which starts with the new disc. Anything else gets what is new. */
function announce() {
  const status = currentStatus();
  const parts = status ? partsOf(status) : [];
  const isWhole = isAnswering && !known.includes(parts[0] ?? "");
  const news = parts.filter((part) => isWhole || !known.includes(part));
  // Without the last space, Orca would take it for a repeat of the status's own change and skip it.
  if (isAnswering || !isLoading) voice.textContent = `${news.map(withStop).join(" ")}\u00a0`;
  [known, isAnswering, isLoading] = [parts, false, false];
}

new MutationObserver(() => {
  const now = currentStatus()?.textContent ?? "";
  if (now === text) return;
  text = now;
  clearTimeout(timer);
  timer = setTimeout(announce, SETTLE_MS);
}).observe(document.body, { subtree: true, childList: true, characterData: true });

for (const input of ["keydown", "click", "input"]) addEventListener(input, () => (isAnswering = true), true);
