// IndexedDB, with memory behind it for when storage is blocked or full.
import { createStore, get, promisifyRequest } from "idb-keyval";
import { Problem } from "../problem.js";
import { namespace } from "../site.js";
import { tabMemory } from "./tab-memory.js";

/** @import { UseStore } from "idb-keyval" */
/**
 * @typedef {object} Write
 * @property {string} key
 * @property {unknown} value null deletes it
 * @property {(stored: unknown) => "replace" | "keep" | "stale"} meets what to do, given what is there
 * @property {string} [checks] the key of what `meets` is given, if that is another
 */

const PATIENCE_MS = 4000; // some browsers never answer when storage is off

/** @type {UseStore | undefined} */
let store;
/** @type {Map<string, Write>} what could not be stored */
const unstored = new Map();
/** On older iPhones only a reload brings the database back, so what is unstored must outlive one. */
const carried = tabMemory("unstored", /** @type {[string, unknown][]} */ ([]));
let silent = false;
let hasAnswered = false;

/** Sends "change" after a write in any tab, and "unstored" when one is kept in memory alone. */
export const storage = new EventTarget();
const otherTabs = new BroadcastChannel(namespace);
otherTabs.onmessage = () => storage.dispatchEvent(new Event("change"));

/** Another tab has changed the value since it was read. */
export class Stale extends Error {}

/**
 * @template T
 * @param {(store: UseStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
function attempt(work) {
  const once = async () => {
    store ??= createStore(namespace, "entries");
    const answer = await work(store);
    hasAnswered = true;
    return answer;
  };
  /** @param {unknown} error iOS drops connections while asleep, and a new one works */
  const again = (error) => {
    if (error instanceof Stale) throw error;
    store = undefined;
    return once();
  };
  return new Promise((resolve, reject) => {
    // While the database is silent, nobody waits for it, but an answer brings it back.
    const giveUp = () => {
      silent = true;
      reject(new Error("storage does not answer"));
    };
    const timer = setTimeout(giveUp, silent ? 0 : PATIENCE_MS);
    once()
      .catch(again)
      .then(resolve, reject)
      .finally(() => {
        silent = false;
        clearTimeout(timer);
      });
  });
}

/** @type {(key: string) => Promise<unknown>} */
export async function read(key) {
  const unreadable = () => Promise.reject(new Problem("storage"));
  if (unstored.has(key)) return unstored.get(key)?.value ?? undefined;
  return attempt((opened) => get(key, opened)).catch(unreadable);
}

/** @type {(prefix: string, most?: number) => Promise<Map<string, unknown>>} by the rest of each key */
export async function readAll(prefix, most) {
  /** @param {IDBObjectStore} table */
  const both = (table) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = [table.getAllKeys(range, most), table.getAll(range, most)];
    return Promise.all([promisifyRequest(keys), promisifyRequest(values)]);
  };
  const [keys, values] = await attempt((opened) => opened("readonly", both)).catch(() => {
    // Storage that is blocked holds nothing. Storage that is late or has broken off is not empty.
    if (hasAnswered || silent) throw new Problem("storage");
    return [[], []];
  });
  const all = new Map(keys.map((key, at) => [String(key), values[at]]));
  for (const [key, { value }] of unstored) all.set(key, value);
  const found = [...all].filter(([key, value]) => key.startsWith(prefix) && value !== null);
  return new Map(found.map(([key, value]) => [key.slice(prefix.length), value]));
}

/**
 * Stores all in one transaction, or none.
 * @param {Write[]} writes
 * @param {boolean} strict memory will not do
 * @throws {Stale}
 */
export async function write(writes, strict) {
  const all = writes.map(afterUnstored);
  const keys = all.map(({ key }) => key);
  try {
    await attempt((opened) => opened("readwrite", (table) => putAll(table, all)));
    forget(keys);
    otherTabs.postMessage(null);
  } catch (error) {
    if (error instanceof Stale) {
      forget(keys);
      throw error;
    }
    if (strict) throw new Problem("storage-full");
    const isNew = (/** @type {Write} */ { key, checks = key, meets }) =>
      meets(unstored.get(checks)?.value) !== "keep";
    for (const each of all.filter(isNew)) unstored.set(each.key, each);
    carry();
    storage.dispatchEvent(new Event("unstored"));
  }
  storage.dispatchEvent(new Event("change"));
}

/** @param {string[]} keys that need not be kept in memory any longer */
function forget(keys) {
  if (keys.filter((key) => unstored.delete(key)).length) carry();
}

const carry = () => carried.write([...unstored].map(([key, { value }]) => [key, value]));

/** Stores what was carried over a reload, unless another tab has stored something later. */
async function storeCarried() {
  for (const [key, value] of carried.read()) {
    /** @type {Write["meets"]} */
    const meets = (stored) =>
      Object(stored).updated > Object(value).updated ? "stale" : "replace";
    unstored.set(key, { key, value, meets });
  }
  await Promise.all(
    [...unstored.values()].map(async (each) => {
      await attempt((opened) => opened("readwrite", (table) => putAll(table, [each]))).catch(
        (error) => error instanceof Stale || Promise.reject(error),
      );
      if (unstored.get(each.key) === each) forget([each.key]);
    }),
  );
}
storeCarried().catch(() => {});

/** @type {(write: Write) => Write} it may also replace what a write that failed was to replace */
function afterUnstored({ meets, ...rest }) {
  const failed = unstored.get(rest.key)?.meets ?? meets;
  return { ...rest, meets: (stored) => (meets(stored) === "stale" ? failed : meets)(stored) };
}

/** @type {(table: IDBObjectStore, writes: Write[]) => Promise<unknown>} */
async function putAll(table, writes) {
  const reads = writes.map(({ key, checks = key }) => promisifyRequest(table.get(checks)));
  const stored = await Promise.all(reads);
  const verdicts = writes.map(({ meets }, at) => meets(stored[at]));
  if (verdicts.includes("stale")) throw new Stale();
  try {
    for (const [at, { key, value }] of writes.entries()) {
      if (verdicts[at] === "keep") continue;
      if (value === null) table.delete(key);
      else table.put(value, key);
    }
  } catch (error) {
    table.transaction.abort();
    throw error;
  }
  table.transaction.commit(); // or it would wait until each put has been reported
  return promisifyRequest(table.transaction);
}

/** @type {(key: string, value: unknown) => Write} whatever is there */
export const overwrite = (key, value) => ({ key, value, meets: () => "replace" });

/** @type {(key: string, value: unknown, checks?: string) => Write} unless something is there */
export const add = (key, value, checks) => ({ key, value, checks, meets: keepAny });

/** @type {Write["meets"]} */
const keepAny = (stored) => (stored ? "keep" : "replace");
