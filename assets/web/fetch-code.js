// The site builder puts this before the library's loader of the later code, which calls `fetch`.

let downloads = new AbortController();
/** @type {Set<string>} */
const tried = new Set();

document.addEventListener("app:stop-code", () => {
  downloads.abort();
  downloads = new AbortController();
});

/**
 * A second try passes over the browser's cache, which may have kept a wrong answer. Not every host
 * knows the type.
 * @param {URL} address
 */
export async function fetch(address) {
  const cache = tried.has(address.href) ? "reload" : "default";
  tried.add(address.href);
  const { body } = await globalThis.fetch(address, { cache, signal: downloads.signal });
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}
