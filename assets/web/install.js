// The web app on the home screen, and its claim to keep its data.

/** @type {BeforeInstallPromptEvent | null} */
let offer = null;

function reportInstallable() {
  // Only browsers on iOS have `standalone`. They offer no prompt, and it is false in a tab.
  const isIosTab = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  const installable = offer ? "by-prompt" : isIosTab ? "from-share-menu" : "no";
  document.dispatchEvent(new CustomEvent("page:report", { detail: { installable } }));
}

/** @param {BeforeInstallPromptEvent | null} event */
function setOffer(event) {
  offer = event;
  reportInstallable();
}

addEventListener("beforeinstallprompt", setOffer);
addEventListener("appinstalled", () => setOffer(null));
document.addEventListener("app:install", () => {
  offer?.prompt().catch(() => {});
  setOffer(null);
});

document.addEventListener("app:hello", reportInstallable);

// Some browsers ask the player, so wait until there is a game worth keeping.
document.addEventListener("click", function askToPersist({ target }) {
  if (!(target instanceof Element && target.closest(".column"))) return;
  document.removeEventListener("click", askToPersist);
  navigator.storage?.persist?.().catch(() => {});
});
