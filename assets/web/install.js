// The installable, offline side of the web app.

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

async function goOffline() {
  // The site builder names the release. A development server has none, and is not cached.
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  if (!release || !navigator.serviceWorker) return;
  const registration = await navigator.serviceWorker.register("service-worker.js");
  registration.active?.postMessage(release);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// The app says hello once the first screen is up, so caching never delays it.
document.addEventListener("app:hello", () => {
  reportInstallable();
  goOffline().catch(() => {});
});

// Some browsers ask the player, so wait until there is a game worth keeping.
document.addEventListener("click", function askToPersist({ target }) {
  if (!(target instanceof Element && target.closest(".column"))) return;
  document.removeEventListener("click", askToPersist);
  navigator.storage?.persist?.().catch(() => {});
});
