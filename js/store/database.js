// IndexedDB. Each call gives an answer or throws: storage that is late or failing is never empty.
import { createStore, promisifyRequest } from "idb-keyval";
import { namespace } from "../site.js";

/** @import { UseStore } from "idb-keyval" */
/** @import { KeyRange, Stored } from "../contract.js" */
/** @typedef {Pick<Stored, "keys" | "spans">} Reading */
/** @typedef {(milliseconds?: number) => boolean} KeepWaiting whether anybody still waits */

const PATIENCE_MS = 4000; // some browsers never answer when storage is off
const PATIENCE_ONCE_BEGUN_MS = 60_000;
const READ_AT_ONCE = 500;
const TIME = { updated: 0 };
const TIME_AND_PLACE = { updated: 0, shown: 0 }; // a marker may have been moved into a save

/** @type {UseStore | undefined} */
let store;
let isSilent = false;

/** Another tab has changed a value since it was read. */
export class Stale extends Error {}
/** Storage has not answered in time. */
export class Late extends Error {}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore, keepWaiting: KeepWaiting) => Promise<T>} work
 * @param {number} patience while storage is silent nobody waits for it, but an answer ends that
 * @returns {Promise<T>}
 */
function attempt(mode, work, patience = isSilent ? 0 : PATIENCE_MS) {
  return new Promise((resolve, reject) => {
    let isAwaited = true;
    const giveUp = () => {
      isAwaited = false;
      isSilent = true;
      reject(new Late("storage does not answer"));
    };
    let timer = setTimeout(giveUp, patience);
    /** @type {KeepWaiting} */
    const keepWaiting = (milliseconds = PATIENCE_MS) => {
      clearTimeout(timer);
      if (isAwaited) timer = setTimeout(giveUp, milliseconds);
      return isAwaited;
    };
    const once = async () => {
      store ??= createStore(namespace, "entries");
      return store(mode, (table) => work(table, keepWaiting));
    };
    /** @param {unknown} error iOS drops connections while asleep, and a new one works */
    const again = (error) => {
      if (error instanceof Stale) throw error;
      store = undefined;
      return once();
    };
    once()
      .catch(again)
      .finally(() => {
        isSilent = false;
        clearTimeout(timer);
      })
      .then(resolve, reject);
  });
}

/**
 * Whether storage answers within this time.
 * @param {number} milliseconds
 */
export const answersWithin = (milliseconds) =>
  attempt("readonly", (table) => promisifyRequest(table.count("")), milliseconds).then(
    () => true,
    () => false,
  );

/**
 * Gives keys and ranges, all as they were at one moment.
 * @param {(string | KeyRange)[]} wanted
 * @returns {Promise<Reading>}
 */
export function read(wanted) {
  return attempt("readonly", async (table, keepWaiting) => {
    /** @type {Reading} */
    const reading = { keys: {}, spans: [] };
    const reads = wanted.map(async (one) => {
      if (typeof one !== "string") reading.spans.push([one, await scan(table, one, keepWaiting)]);
      else reading.keys[one] = (await promisifyRequest(table.get(one))) ?? null;
    });
    await Promise.all(reads);
    return reading;
  });
}

/**
 * A few at a time, so that years of games are never all in memory.
 * @param {IDBObjectStore} table
 * @param {KeyRange} span
 * @param {KeepWaiting} keepWaiting
 * @returns {Promise<Record<string, unknown>>}
 */
async function scan(table, [prefix, after, most, fields], keepWaiting) {
  /** @type {Record<string, unknown>} */
  const entries = {};
  let left = most || Number.POSITIVE_INFINITY;
  let last = after;
  while (left) {
    const range = IDBKeyRange.bound(last || prefix, `${prefix}\uffff`, Boolean(last));
    const count = Math.min(left, READ_AT_ONCE);
    const [keys, values] = await Promise.all([
      promisifyRequest(table.getAllKeys(range, count)),
      fields?.length === 0 ? [] : promisifyRequest(table.getAll(range, count)),
    ]);
    for (const [at, key] of keys.entries()) {
      entries[String(key)] = fields ? only(fields, values[at]) : values[at];
    }
    last = String(keys.at(-1));
    left = keepWaiting() && keys.length === count ? left - count : 0;
  }
  return entries;
}

/**
 * @param {string[]} fields
 * @param {Record<string, unknown> | undefined} value
 * @returns {object}
 */
const only = (fields, value) => Object.fromEntries(fields.map((field) => [field, value?.[field]]));

/**
 * Stores all in one transaction, or none. Nothing is stored once the wait for it has been given up.
 * @param {Record<string, unknown>} writes null deletes
 * @param {Record<string, unknown>} expected what must still be there
 * @throws {Stale}
 */
export function write(writes, expected) {
  return attempt("readwrite", async (table, keepWaiting) => {
    const checks = Object.entries(expected).map(async ([key, value]) => {
      const stored = await promisifyRequest(table.get(key));
      return (
        isSame(stored, value) ||
        (key in writes && without(TIME, stored) === without(TIME, writes[key]))
      );
    });
    if ((await Promise.all(checks)).includes(false)) throw new Stale();
    if (!keepWaiting(PATIENCE_ONCE_BEGUN_MS)) return;
    try {
      for (const [key, value] of Object.entries(writes)) {
        if (value === null) table.delete(key);
        else table.put(value, key);
      }
    } catch (error) {
      table.transaction.abort();
      throw error;
    }
    table.transaction.commit(); // or it would wait until each put has been reported
    await promisifyRequest(table.transaction);
  });
}

export const clear = () =>
  attempt("readwrite", (table) => {
    table.clear();
    return promisifyRequest(table.transaction);
  });

/**
 * Whether two values are the same, whenever each was written and however far it has been shown.
 * @param {unknown} one
 * @param {unknown} other
 */
export function isSame(one, other) {
  return without(TIME_AND_PLACE, one) === without(TIME_AND_PLACE, other);
}

/**
 * Gives a value as text, with some of its fields blanked.
 * @param {object} blanks
 * @param {unknown} value
 */
function without(blanks, value) {
  return JSON.stringify(value instanceof Object ? { ...value, ...blanks } : (value ?? null));
}
