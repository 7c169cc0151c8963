// Tells the app when it goes out of sight, and when another tab or window may have stored something.

/** @param {"store-touched" | "hidden"} detail */
function report(detail) {
  document.dispatchEvent(new CustomEvent("page:report", { detail }));
}

addEventListener("focus", () => report("store-touched"));
document.addEventListener("visibilitychange", () => report(document.hidden ? "hidden" : "store-touched"));
