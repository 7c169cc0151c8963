// The list of moves: its current move stays in view, and the up and down arrows, Home and End move
// the focus along it.

const CURRENT = ".move-list [aria-current]";

/** @type {Element | null} */
let shown = null;

function followCurrent() {
  const current = document.querySelector(CURRENT);
  if (current === shown) return;
  shown = current;
  requestAnimationFrame(() => {
    const list = current?.closest(".move-list");
    if (!(current instanceof HTMLElement && list)) return;
    current.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (list.contains(document.activeElement)) current.focus();
  });
}

new MutationObserver(followCurrent).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["aria-current"],
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!(target instanceof HTMLButtonElement)) return;
  const moves = [...(target.closest(".move-list")?.querySelectorAll("button") ?? [])];
  const here = moves.indexOf(target);
  const next = moves[{ ArrowUp: here - 1, ArrowDown: here + 1, Home: 0, End: moves.length - 1 }[key] ?? -1];
  if (!next) return;
  event.preventDefault();
  next.focus();
});
