// Tells the app when another tab or window may have stored something.

function reportStoreTouched() {
  document.dispatchEvent(new CustomEvent("page:report", { detail: "store-touched" }));
}

addEventListener("storage", reportStoreTouched);
addEventListener("focus", reportStoreTouched);
document.addEventListener("visibilitychange", reportStoreTouched);
