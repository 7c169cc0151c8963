// Saves a file, for src/platform/web/mod.rs. A backup can be megabytes, too many to pass as an event's JSON.

let lastDownload = "";

/**
 * @param {string} name
 * @param {string} json
 */
function downloadJson(name, json) {
  URL.revokeObjectURL(lastDownload);
  lastDownload = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href: lastDownload, download: name }).click();
}

Object.assign(globalThis, { downloadJson });
