// A browser that translates the page swaps its text nodes for others, and the app would go on writing
// to the ones that are gone. Each is put back when the app next touches it, to be translated afresh.

const MOVES = /** @type {const} */ (["after", "before", "remove", "replaceWith"]);

/**
 * A node that the app itself removed is never touched again, so this does nothing to it.
 * @param {Text} text
 * @param {() => void} putBack
 */
function whenTouched(text, putBack) {
  const restore = () => {
    for (const name of [...MOVES, "textContent"]) Reflect.deleteProperty(text, name);
    if (!text.parentNode) putBack();
  };
  for (const name of MOVES) {
    text[name] = (/** @type {(Node | string)[]} */ ...nodes) => {
      restore();
      Reflect.apply(text[name], text, nodes);
    };
  }
  Object.defineProperty(text, "textContent", {
    configurable: true,
    get: () => text.data,
    set(data) {
      restore();
      text.data = data;
    },
  });
}

new MutationObserver((records) => {
  const unclaimed = new Set(records.flatMap((record) => [...record.addedNodes]));
  for (const { target, removedNodes, addedNodes, previousSibling, nextSibling } of records) {
    for (const text of removedNodes) {
      if (!(text instanceof Text && target instanceof Element) || text.parentNode) continue;
      // The stand-in either replaces the text, or is put beside it just before the text is removed.
      const beside = [previousSibling, nextSibling].find((node) => node && unclaimed.has(node));
      const standIns = addedNodes.length > 0 || !beside ? [...addedNodes] : [beside];
      for (const node of standIns) unclaimed.delete(node);
      const wasAlone = [previousSibling, nextSibling].every((node) => !node || standIns.includes(node));
      whenTouched(text, () => {
        if (wasAlone) return target.replaceChildren(text);
        const isHere = (/** @type {Node | null} */ node) => node?.parentNode === target;
        target.insertBefore(text, [...standIns, nextSibling].find(isHere) ?? null);
        for (const node of standIns.filter(isHere)) target.removeChild(node);
      });
    }
  }
}).observe(document.body, { subtree: true, childList: true });
