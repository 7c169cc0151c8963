// The browser's Back closes an open sheet, for which the sheet adds an entry to the history.
//
// Taking that entry out again would race with the app's own next step. So it stays, for the next sheet
// to use, and Back passes over it when no sheet is open.

const SHEET = "sheet";

/** The address of the current entry, if it is a sheet's. */
let sheetAddress = history.state === SHEET ? location.href : null;

new MutationObserver(() => {
  if (document.querySelector("dialog") && history.state !== SHEET) history.pushState(SHEET, "");
  sheetAddress = history.state === SHEET ? location.href : null;
}).observe(document.body, { subtree: true, childList: true });

addEventListener("popstate", ({ state }) => {
  const dialog = document.querySelector("dialog");
  const hasLeftSheetEntry = state !== SHEET && sheetAddress === location.href;
  sheetAddress = state === SHEET ? location.href : null;
  if (dialog) dialog.dispatchEvent(new Event("cancel", { cancelable: true }));
  else if (hasLeftSheetEntry) history.back();
});
