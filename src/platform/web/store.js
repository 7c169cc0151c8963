// The browser's storage, for store.rs. The records are in IndexedDB, whose strict transactions are
// on disk when they complete. The journal is in localStorage, which takes a write at once.

const NAME = "four-in-a-row";
const RECORDS = "records";

/** @typedef {[key: string, value: string]} Entry */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;
/** @type {BroadcastChannel | undefined} */
let channel;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore(RECORDS);
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(records: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  channel ??= Object.assign(new BroadcastChannel(NAME), {
    onmessage: () => document.dispatchEvent(new CustomEvent("page:report", { detail: "store-touched" })),
  });
  // A browser may close the connection unasked, as Safari does in the background.
  const begin = async () => (await (connection ??= connect())).transaction(RECORDS, mode, { durability: "strict" });
  const transaction = await begin().catch(() => ((connection = undefined), begin()));
  const end = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const result = work(transaction.objectStore(RECORDS));
  result.catch(() => transaction.error ?? transaction.abort()).catch(() => {});
  return (await Promise.all([result, end]))[0];
}

/**
 * @param {string[] | undefined} keys
 * @returns {Promise<Entry[]>}
 */
export function readRecords(keys) {
  return transact("readonly", async (records) => {
    const wanted = keys ?? (await resultOf(records.getAllKeys())).map(String);
    const values = await Promise.all(wanted.map((key) => resultOf(records.get(key))));
    return wanted.flatMap((key, index) => (values[index] === undefined ? [] : [[key, String(values[index])]]));
  });
}

/**
 * @param {string} guard The key that must still hold `token`.
 * @param {string | undefined} token
 * @param {[key: string, value: string | undefined][]} writes
 * @returns {Promise<boolean>} False if it did not.
 */
export async function writeRecords(guard, token, writes) {
  const isDone = await transact("readwrite", async (records) => {
    if ((await resultOf(records.get(guard)))?.toString() !== token) return false;
    for (const [key, value] of writes) {
      if (value === undefined) records.delete(key);
      else records.put(value, key);
    }
    return true;
  });
  if (isDone) channel?.postMessage(null);
  return isDone;
}

/**
 * @param {string} prefix
 * @param {string[] | undefined} keys
 * @returns {Promise<Entry[]>}
 */
export async function readLocal(prefix, keys) {
  const own = () => Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return (keys ?? own().map((key) => key.slice(prefix.length))).flatMap((key) => {
    const value = localStorage.getItem(prefix + key);
    return value === null ? [] : [[key, value]];
  });
}

/**
 * @param {string} key
 * @param {string | undefined} value
 */
export function writeLocal(key, value) {
  if (value === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, value);
}
