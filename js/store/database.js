// IndexedDB, with memory behind it for when storage is blocked or full.
import { createStore, delMany, entries, get, update } from "idb-keyval";
import { toast } from "../page/toast.js";
import { t } from "../page/words.js";
import { namespace } from "../site.js";

const PATIENCE_MS = 4000; // some browsers never answer when storage is off

/** @type {import("idb-keyval").UseStore | undefined} */
let store;
/**
 * What could not be stored, each with the stored value that it was meant to replace.
 * @type {Map<string, { value: unknown, replaces: unknown }>}
 */
const unstored = new Map();
let silent = false;
let warned = false;
let askedToPersist = false;

/** Another tab has changed the value since it was read. */
export class Stale extends Error {}

/**
 * @template T
 * @param {(store: import("idb-keyval").UseStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
function attempt(work) {
  return new Promise((resolve, reject) => {
    // While the database is silent, nobody waits for it, but an answer brings it back.
    const timer = setTimeout(
      () => {
        silent = true;
        reject(new Error("storage does not answer"));
      },
      silent ? 0 : PATIENCE_MS,
    );
    store ??= createStore(namespace, "entries");
    (async (opened) => work(opened))(store)
      .then(resolve, (error) => {
        if (!(error instanceof Stale)) store = undefined; // iOS drops connections while asleep
        reject(error);
      })
      .finally(() => {
        silent = false;
        clearTimeout(timer);
      });
  });
}

/**
 * @param {string} key
 * @returns {Promise<unknown>}
 */
export async function read(key) {
  return unstored.get(key)?.value ?? attempt((opened) => get(key, opened)).catch(() => undefined);
}

/**
 * @param {string} prefix
 * @returns {Promise<[name: string, value: unknown][]>} the entries under a prefix, without it
 */
export async function readAll(prefix) {
  const all = new Map(await attempt((opened) => entries(opened)).catch(() => []));
  for (const [key, { value }] of unstored) all.set(key, value);
  return [...all]
    .filter(([key]) => String(key).startsWith(prefix))
    .map(([key, value]) => [String(key).slice(prefix.length), value]);
}

/**
 * Stores a value in one transaction, unless the stored one is no longer `previous`.
 * @template T
 * @param {string} key
 * @param {T} value
 * @param {{ previous: T | undefined, same: (stored: T, previous: T | undefined) => boolean }} [check]
 * @throws {Stale}
 */
export async function write(key, value, check) {
  const waiting = unstored.get(key);
  const replaces = /** @type {T | undefined} */ (waiting ? waiting.replaces : check?.previous);
  /** @param {T | undefined} stored */
  const replace = (stored) => {
    const ours =
      !check || !stored || check.same(stored, replaces) || check.same(stored, check.previous);
    if (!ours) throw new Stale();
    return value;
  };
  try {
    await attempt((opened) => update(key, replace, opened));
    unstored.delete(key);
    // Safari clears storage after a week without a visit, unless it is persistent.
    if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
    askedToPersist = true;
  } catch (error) {
    if (error instanceof Stale) {
      unstored.delete(key);
      throw error;
    }
    unstored.set(key, { value, replaces });
    if (!warned) toast(t("toast-not-saved"));
    warned = true;
  }
}

/** @param {string[]} keys */
export async function erase(keys) {
  for (const key of keys) unstored.delete(key);
  await attempt((opened) => delMany(keys, opened)).catch(() => {});
}
