/** Runs in the page. Lists controls that cannot be reached, and text that is cut off or split. */
export function findLayoutFaults(scope, { wholeWords = false } = {}) {
  const faults = [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, select, textarea, noscript");
  for (const control of [...scope.querySelectorAll("button, a, input, select, textarea")].filter(isShown)) {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) faults.push(`covered: ${control.outerHTML}`);
  }
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (!data.trim() || !isShown(parent)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const [text, box] = [range, parent.closest(".who, button, a, label, p, li, .card, main, dialog")].map((part) => part.getBoundingClientRect());
    const isCut = text.left < Math.max(0, box.left) - 1 || text.right > Math.min(innerWidth, box.right) + 1;
    for (const word of wholeWords ? data.matchAll(/\p{L}+/gu) : []) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`split: ${word}`);
    }
    if (isCut || (parent.matches("p") && text.bottom > box.bottom + 8)) faults.push(`cut off: ${data}`);
  }
  return faults;
}
