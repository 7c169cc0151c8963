// A release build of Dioxus cancels every context menu, and Copy and Paste are in one.

/** @param {Event} event */
function keepMenu(event) {
  if (event.target instanceof Element && event.target.matches("textarea, input:read-write")) event.stopPropagation();
}

addEventListener("contextmenu", keepMenu, true);
