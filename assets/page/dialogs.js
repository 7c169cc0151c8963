// Makes every rendered <dialog> modal, and hands the focus back when the last one goes.

/** The second half of the double tap that opened a sheet does not close it. */
const STRAY_TAP_MS = 500;

/** @type {{ opener: Element | null, since: number } | null} */
let modal = null;
/** @type {EventTarget | null} */
let lastPressed = null;

new MutationObserver(() => {
  const dialog = document.querySelector("dialog");
  if (dialog && !dialog.open) {
    modal = { opener: modal?.opener ?? document.activeElement, since: performance.now() };
    // The browser may close it unasked, as it does on a second Escape.
    dialog.onclose = () => requestClose(dialog);
    dialog.showModal();
    reportSheet(true);
  } else if (!dialog && modal) {
    if (modal.opener instanceof HTMLElement) modal.opener.focus({ preventScroll: true });
    modal = null;
    reportSheet(false);
  }
}).observe(document.body, { subtree: true, childList: true });

/** @param {boolean} isOpen */
function reportSheet(isOpen) {
  document.dispatchEvent(new CustomEvent("page:report", { detail: { "sheet-open": isOpen } }));
}

// Enter presses a sheet's main button. A check has no such button.
document.addEventListener("keydown", (event) => {
  const { target, key, repeat, isComposing, defaultPrevented } = event;
  if (key !== "Enter" || repeat || isComposing || defaultPrevented || !(target instanceof Element)) return;
  const main = target.closest("dialog")?.querySelector(":not(.button-row) > .button.primary:not(.disabled)");
  if (!(main instanceof HTMLElement) || target.closest("button, a, select, summary, textarea")) return;
  event.preventDefault();
  main.click();
});

/** @param {HTMLDialogElement} dialog */
function requestClose(dialog) {
  dialog.dispatchEvent(new Event("cancel", { cancelable: true }));
}

addEventListener("pointerdown", ({ target }) => (lastPressed = target), true);

// The sheet's body covers the dialog, so a click on the dialog itself is one on its backdrop.
addEventListener("click", ({ target, timeStamp }) => {
  const isDeliberate = modal && timeStamp - modal.since > STRAY_TAP_MS;
  if (isDeliberate && target instanceof HTMLDialogElement && lastPressed === target) {
    requestClose(target);
  }
});

// Android's Back button. Left uncancelled, it leaves the app.
document.addEventListener("app:back", (event) => {
  const dialog = document.querySelector("dialog");
  const play = document.querySelector("nav a:first-child:not([aria-current])");
  if (dialog) requestClose(dialog);
  else if (play instanceof HTMLElement) play.click();
  else return;
  event.preventDefault();
});
