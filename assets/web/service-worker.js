// Keeps one whole release for offline use.
//
// A release's files live in a folder named after their hash, and only index.html points into it.
// A new release takes over once all of it is cached. A page that is still running an older one
// keeps finding its own files, so nothing reloads under the player.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Two copies of the site may share an origin, and so its caches.
const PREFIX = `four-in-a-row ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.folder;
const INDEX = new URL("./", worker.location.href).href;

async function cacheRelease() {
  const index = await fetch(INDEX, { cache: "reload" });
  if (!index.ok || !(await index.clone().text()).includes(RELEASE.folder)) {
    throw new Error("the server is between two releases");
  }
  const cache = await caches.open(CACHE);
  const requests = Object.entries(RELEASE.files).map(([path, integrity]) => {
    // Only a file in the release's folder is the same whenever the browser last saw it.
    return new Request(path, { integrity, cache: path.startsWith(RELEASE.folder) ? "default" : "reload" });
  });
  await cache.addAll(requests);
  // A copy, since a response that was redirected cannot answer a navigation.
  await cache.put(INDEX, new Response(index.body, index));
  await worker.skipWaiting();
}

/** @param {Request} request */
async function findKept(request) {
  const { origin, pathname } = new URL(request.url);
  const isApp = request.mode === "navigate" && [INDEX, `${INDEX}index.html`].includes(origin + pathname);
  const current = await caches.match(isApp ? INDEX : request, { cacheName: CACHE, ignoreVary: true });
  return current ?? caches.match(request, { ignoreVary: true });
}

/**
 * A browser's cache can be damaged or out of reach, and the app must then load as it did at first.
 * @param {Request} request
 */
async function respond(request) {
  return (await findKept(request).catch(() => undefined)) ?? fetch(request);
}

async function dropOtherReleases() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(INDEX)).length > 1) return;
  for (const name of await caches.keys()) {
    const { installing, waiting } = worker.registration;
    if (name.startsWith(PREFIX) && name !== CACHE && !installing && !waiting) await caches.delete(name);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

/** A browser that is short of room may empty the cache and keep the worker. */
async function keepReleaseWhole() {
  if (!(await caches.match(INDEX, { cacheName: CACHE }))) await cacheRelease();
  await dropOtherReleases();
}

// A page reports its release when it starts.
worker.addEventListener("message", (event) => {
  if (event.data === RELEASE.folder) event.waitUntil(keepReleaseWhole());
});
