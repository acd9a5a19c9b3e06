// The database, with the writes that it has yet to take. Python decides what is read and written.
import { Problem } from "../problem.js";
import { namespace } from "../site.js";
import { Late, read, Stale, write } from "./database.js";
import { held, hold } from "./held.js";

/** @import { Held, Reply, KeyRange, Stored } from "../contract.js" */
/** @typedef {Record<string, unknown>} Entries */
/** @typedef {Omit<Stored, "names">} Snapshot */

const HOME = "home:";
/** @type {KeyRange} */
const DOCUMENTS = [HOME, "", 0, null];

/**
 * Sends "change" after a write in any tab, "shared" after one that others may have to be told of,
 * and "held" whenever one could not be stored.
 */
export const storage = new EventTarget();
/** @param {string} name */
const announce = (name) => storage.dispatchEvent(new Event(name));
const otherTabs = new BroadcastChannel(namespace);
otherTabs.onmessage = () => {
  announce("change");
  announce("shared");
};

/** @type {Entries | undefined} the household's documents as they were last known to be stored */
let lastSeen;

/**
 * Gives the household's documents, and whatever else is wanted.
 * @param {(string | KeyRange)[]} wanted
 * @returns {Promise<Snapshot>}
 */
export async function snapshot(wanted) {
  try {
    const reading = await read([DOCUMENTS, ...wanted, ...held().map(([key]) => key)]);
    lastSeen = reading.spans.find(([span]) => span === DOCUMENTS)?.[1];
    return { ...reading, answers: true, held: held() };
  } catch {
    return {
      keys: {},
      spans: lastSeen ? [[DOCUMENTS, lastSeen]] : [],
      answers: false,
      held: held(),
    };
  }
}

/** @returns {Promise<{ documents: Entries, isKnown: boolean }>} without their prefix, and with what is held */
export async function readDocuments() {
  await snapshot([]);
  const all = { ...lastSeen, ...Object.fromEntries(held().map(([key, value]) => [key, value])) };
  const present = Object.entries(all).filter(([key, value]) => key.startsWith(HOME) && value);
  const documents = Object.fromEntries(present.map(([key, it]) => [key.slice(HOME.length), it]));
  return { documents, isKnown: Boolean(lastSeen) };
}

/**
 * Gives one value, or null if there is none.
 * @param {string} key
 * @returns {Promise<unknown>}
 */
export async function readOne(key) {
  const waiting = lastHeld(key);
  if (waiting) return waiting[1];
  const reading = await read([key]).catch(() => Promise.reject(new Problem("storage")));
  return reading.keys[key];
}

/**
 * Stores what Python has made of a snapshot, or else holds it.
 * @param {Reply} reply
 * @param {Snapshot} shown
 * @throws {Stale}
 */
export async function commit({ writes, isNews, isDurable, isShared }, shown) {
  /** @type {Entries} */
  const known = Object.assign({}, ...shown.spans.map(whole), shown.keys);
  /** @type {Held[]} */
  const all = Object.entries(writes).map(([key, value]) => {
    const earlier = shown.answers ? undefined : shown.held.find(([other]) => other === key);
    return [key, value, earlier ? earlier[2] : (known[key] ?? null)];
  });
  const fault = shown.answers ? await store(all, all) : new Late();
  if (fault && isDurable) throw new Problem(fault instanceof Late ? "storage" : "storage-full");
  // The table may have gone on meanwhile, from what is now stored or still held.
  const newer = held().filter((one) => !shown.held.includes(one));
  if (fault) hold([...all.filter(([key]) => !newer.some(([other]) => other === key)), ...newer]);
  else hold(newer.map(([key, value, base]) => [key, value, key in writes ? writes[key] : base]));
  if (fault && all.length) announce("held");
  if (isShared) announce("shared");
  if (fault ? isNews : all.length || shown.held.length) announce("change");
}

/** @param {Stored["spans"][number]} span */
const whole = ([[, , , fields], entries]) => (fields ? {} : entries);

/**
 * Stores what a table has written without reading: a save, or only a marker for one.
 * @param {Entries} writes
 * @param {string} key of the save, which is stored only in place of the one that is `known`
 * @param {unknown} known
 * @throws {Stale}
 */
export async function commitSave(writes, key, known) {
  /** @param {string} other a key */
  const baseOf = (other) => (other === key ? known : (lastSeen?.[other] ?? null));
  /** @type {Held[]} */
  const all = Object.entries(writes).map(([other, value]) => [other, value, baseOf(other)]);
  if (lastHeld(key) || (await store(all, [[key, null, known]]))) {
    const replaced = all.map(([other]) => lastHeld(other));
    const kept = held().filter((one) => !replaced.includes(one));
    /** @type {Held[]} */
    const added = all.map(([other, value, base], at) => [
      other,
      value,
      (replaced[at] ?? [0, 0, base])[2],
    ]);
    hold([...kept, ...added]);
    announce("held");
  }
  announce("change");
}

/** @param {string} key */
const lastHeld = (key) => held().findLast(([other]) => other === key);

/**
 * @param {Held[]} writes
 * @param {Held[]} checked those whose base must still be there
 * @returns {Promise<unknown>} why they could not be stored, if they could not
 * @throws {Stale}
 */
async function store(writes, checked) {
  if (!writes.length) return;
  const values = Object.fromEntries(writes.map(([key, value]) => [key, value]));
  try {
    await write(values, Object.fromEntries(checked.map(([key, , base]) => [key, base])));
  } catch (error) {
    if (error instanceof Stale) throw error;
    return error ?? new Error("storage has failed");
  }
  const documents = writes.filter(([key]) => key.startsWith(HOME));
  lastSeen &&= {
    ...lastSeen,
    ...Object.fromEntries(documents.map(([key, value]) => [key, value])),
  };
  otherTabs.postMessage(null);
}
