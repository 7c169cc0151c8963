// Has the service worker keep the release, and tells the app how that stands and when the
// connection returns.

const CHECK_MS = 2000;
const LONGEST_PAUSE_MS = 60_000;

// The site builder names the release. A development server has none, and is not cached.
const release = document.querySelector("meta[name=release]")?.getAttribute("content");

/** @type {"ready" | "not-yet" | "unavailable"} */
let readiness = release && navigator.serviceWorker ? "not-yet" : "unavailable";
let pause = CHECK_MS;
let timer = 0;

function reportReadiness() {
  document.dispatchEvent(new CustomEvent("page:report", { detail: { offline: readiness } }));
}

/** The service worker stores the page last, once it has all the other files. */
async function isKept() {
  const registration = await navigator.serviceWorker.getRegistration();
  return Boolean(registration?.active && (await caches.match("./").catch(() => undefined)));
}

/**
 * Settles once the worker has stored the release, or has failed to.
 * @param {ServiceWorker} worker
 */
function installation(worker) {
  return new Promise((end) => {
    worker.addEventListener("statechange", () => ["activated", "redundant"].includes(worker.state) && end(undefined));
  });
}

/** Goes on trying, ever less often, until the release is kept. */
async function keepRelease() {
  if (readiness === "unavailable") return;
  clearTimeout(timer);
  try {
    readiness = (await isKept()) ? "ready" : "not-yet";
    reportReadiness();
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // Something that blocks service workers may answer with nothing.
    if (!registration) throw new DOMException("blocked", "SecurityError");
    registration.active?.postMessage(release);
    if (registration.installing) await installation(registration.installing);
    if (await isKept()) readiness = "ready";
    reportReadiness();
  } catch (error) {
    // A browser that is set to keep no data refuses outright. Anything else may be the connection.
    const isRefusal = error instanceof DOMException && error.name !== "AbortError" && !/MIME|redirect/i.test(error.message);
    if (isRefusal && readiness !== "ready") readiness = "unavailable";
    reportReadiness();
  }
  clearTimeout(timer);
  if (readiness === "not-yet") timer = setTimeout(keepRelease, (pause = Math.min(2 * pause, LONGEST_PAUSE_MS)));
}

addEventListener("online", () => document.dispatchEvent(new CustomEvent("page:report", { detail: "online" })));

// The app asks once it has all its code, so caching never delays it.
document.addEventListener("app:keep-release", () => {
  keepRelease();
  addEventListener("online", keepRelease);
  document.addEventListener("visibilitychange", async () => {
    if (readiness === "ready" && !document.hidden) (await navigator.serviceWorker.ready).update().catch(() => {});
  });
});

document.addEventListener("app:check-offline", () => {
  // The screen that asks has started to listen by then.
  setTimeout(reportReadiness);
});
