// Functions that run in the page, on the app's store.

/** Starts the store afresh. A key that begins with `1/` is of format version 1. */
export async function plant(records) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = request.oncomplete = resolve));
  Object.keys(localStorage).filter((key) => key.includes("-journal/")).forEach((key) => localStorage.removeItem(key));
  await done(indexedDB.deleteDatabase("four-in-a-row"));
  const opening = indexedDB.open("four-in-a-row");
  opening.onupgradeneeded = () => opening.result.createObjectStore("records");
  await done(opening);
  const transaction = opening.result.transaction("records", "readwrite");
  for (const [key, value] of Object.entries(records)) {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    if (key.startsWith("1/")) localStorage.setItem(`four-in-a-row/${key.slice(2)}`, text);
    else transaction.objectStore("records").put(text, key);
  }
  await done(transaction);
  opening.result.close();
}

export async function readRecords() {
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open("four-in-a-row"));
  const records = database.transaction("records").objectStore("records");
  const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()].map(resultOf));
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}
