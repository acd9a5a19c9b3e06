// Tells Python what happens, and stores, subscribes and publishes what it answers.

import { ask, request } from "../engine/client.js";
import { savedGame, transact } from "../household/transact.js";
import { newKeys } from "./cipher.js";
import { Relays } from "./relays.js";

/** @import { LiveEvent, LiveUpdate, Save } from "../contract.js" */
/** @typedef {(asking: () => Promise<LiveUpdate>) => Promise<LiveUpdate>} AtTable */

const AFTER_FAULT_S = 30;

/** What the screen on show adds: a live game's table, or a guest who waits for the game. */
export const screen = {
  table: /** @type {AtTable | undefined} */ (undefined),
  joining: /** @type {LiveEvent["joining"]} */ (null),
};
/** @type {Set<(update: LiveUpdate) => void>} */
const listeners = new Set();
/** @type {LiveUpdate | undefined} */
let last;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let timer = 0;

/** A step that fails is made up for by a later one. A table reports its own failures. */
export const wake = (/** @type {LiveEvent} */ event = {}) => void tell(event).catch(() => {});

const relays = new Relays((heard) => wake({ heard }));
for (const tap of ["pointerdown", "click"]) addEventListener(tap, () => relays.retry(), true);
document.addEventListener("visibilitychange", () => wake());
addEventListener("pagehide", fallSilent);
addEventListener("pageshow", () => wake());

function fallSilent() {
  relays.send(last?.farewells ?? []);
  relays.follow([]);
}

/** @param {LiveEvent} event */
export function tell(event) {
  const telling = queue.then(() => step(event));
  queue = telling.catch(() => wakeIn(AFTER_FAULT_S));
  return telling;
}

/** @param {number | null} seconds */
function wakeIn(seconds) {
  clearTimeout(timer);
  if (seconds !== null && !document.hidden) timer = window.setTimeout(wake, 1000 * seconds);
}

/** @type {(event: LiveEvent) => Promise<LiveUpdate>} */
async function step(given) {
  const { table, joining } = screen;
  const event = { ...given, joining, keys: last?.needsKeys ? newKeys() : undefined };
  /** @param {boolean} at_table */
  const asking = (at_table) => {
    const facts = { event, at_table, subscribed: relays.subscribed };
    return transact("keep_in_step", facts, { keys: last?.wanted, by: at_table ? request : ask });
  };
  // It takes its turn at the table at once, so that a move is sent before the next scene is made.
  const atTable = table?.(() => asking(true)).catch((error) => {
    if (screen.table === table) throw error;
    return asking(false); // the table has just been left, so its game is read like any other
  });
  const update = await (atTable ?? asking(false));
  last = update;
  if (!document.hidden) relays.follow(update.channels);
  relays.send(update.send);
  if (document.hidden) fallSilent();
  wakeIn(update.needsKeys ? 0 : update.wake);
  for (const listener of listeners) listener(update);
  return update;
}

/**
 * Reads a game for the table. Until that is laid, nothing changes it in the background.
 * @type {(id: string, signal: AbortSignal) => Promise<Save>}
 */
export function hold(id, signal) {
  const reading = queue.then(() => savedGame(id));
  const laid = new Promise((resolve) => {
    release = () => resolve(undefined);
    signal.addEventListener("abort", release);
    if (signal.aborted) release();
  });
  // A game that must be welcomed first is not followed anyway.
  queue = reading.then((save) => save.offered?.length || save.live?.paused || laid).catch(() => {});
  return reading;
}
export let release = () => {};

/** @type {(listener: (update: LiveUpdate) => void, signal?: AbortSignal) => void} */
export function listen(listener, signal) {
  if (!signal?.aborted) listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/** @type {(event: LiveEvent, signal: AbortSignal) => Promise<string>} the id of the save it brings */
export function opening(event, signal) {
  return new Promise((resolve, reject) => {
    listen(({ open }) => open && resolve(open), signal);
    tell(event).catch(reject);
  });
}
