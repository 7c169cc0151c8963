// A release build of Dioxus cancels every context menu, and Android's Copy and Paste are in one.

function keepMenu(event) {
  if (event.target.matches("textarea, input:read-write")) event.stopPropagation();
}

addEventListener("contextmenu", keepMenu, true);
