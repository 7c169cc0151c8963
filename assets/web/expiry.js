// Safari deletes what a site has stored once it has been used for seven days without a visit there.
// Every browser on iOS is Safari inside. An app on the home screen is spared.

/** Not among the app's records, since it is true of this browser and not of a backup. */
const TOLD = "four-in-a-row-told-of-expiry";

async function reportExpiry() {
  const isAppleTab = navigator.vendor.startsWith("Apple") && !("standalone" in navigator && navigator.standalone);
  if (!isAppleTab || (await navigator.storage?.persisted?.().catch(() => false))) return;
  try {
    const detail = { expiry: localStorage.getItem(TOLD) ? "told" : "untold" };
    document.dispatchEvent(new CustomEvent("page:report", { detail }));
  } catch {
    // The storage is blocked, so there is nothing to delete.
  }
}

document.addEventListener("app:check-expiry", reportExpiry);

document.addEventListener("app:told-of-expiry", () => {
  try {
    localStorage.setItem(TOLD, "yes");
  } catch {
    // The storage is full, so the player is told again at the next visit.
  }
});
