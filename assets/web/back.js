// The browser's Back closes an open sheet, for which the sheet adds an entry to the history.
//
// Taking that entry out again would race with the app's own next step. So it stays, for the next sheet
// to use, and Back passes over it when no sheet is open. Its state has the same number as that of the
// entry under it, since a screen may have changed its address meanwhile.

/** The current entry, if it is a sheet's. @type {{ number: number, address: string } | null} */
let sheet = null;

function noteEntry() {
  sheet = history.state?.sheet ? { number: history.state.sheet, address: location.href } : null;
}

noteEntry();
document.addEventListener("app:address", noteEntry);

new MutationObserver(() => {
  if (document.querySelector("dialog") && !history.state?.sheet) {
    const number = Date.now();
    history.replaceState({ under: number }, "");
    history.pushState({ sheet: number }, "");
  }
  noteEntry();
}).observe(document.body, { subtree: true, childList: true });

// Before the app reads the address.
addEventListener(
  "popstate",
  ({ state }) => {
    const dialog = document.querySelector("dialog");
    const left = sheet?.number === state?.under ? sheet : null;
    if (left) history.replaceState(state, "", left.address);
    noteEntry();
    if (dialog) dialog.dispatchEvent(new Event("cancel", { cancelable: true }));
    else if (left) history.back();
  },
  true,
);
