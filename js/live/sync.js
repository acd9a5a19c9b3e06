// Keeps far games and friends in step.

import { ask, request } from "../engine/client.js";
import { savedGame, transact } from "../household/transact.js";
import { newKeys } from "./cipher.js";
import { Loop } from "./loop.js";

/** @import { LiveEvent, LiveUpdate, Save } from "../contract.js" */
/** @typedef {(asking: () => Promise<LiveUpdate>) => Promise<LiveUpdate>} AtTable */

/** What the screen on show adds: a live game's table, or a guest who waits for the game. */
export const screen = {
  table: /** @type {AtTable | undefined} */ (undefined),
  joining: /** @type {LiveEvent["joining"]} */ (null),
};

/** @type {Loop<LiveEvent, LiveUpdate>} */
export const homes = new Loop(step);
export const { wake } = homes;

/**
 * @param {LiveEvent} given
 * @param {Record<string, number>} subscribed
 * @returns {Promise<LiveUpdate>}
 */
function step(given, subscribed) {
  const { last } = homes;
  const { table, joining } = screen;
  const event = { ...given, joining, keys: last?.needsKeys ? newKeys() : undefined };
  /** @param {boolean} at_table */
  const asking = (at_table) => {
    const facts = { event, at_table, subscribed };
    return transact("keep_in_step", facts, { keys: last?.wanted, by: at_table ? request : ask });
  };
  // The step joins the table's queue at once, so that a move is sent before the next frame.
  const atTable = table?.(() => asking(true)).catch((error) => {
    if (screen.table === table) throw error;
    return asking(false); // the table has just been left, so its game is read like any other
  });
  return atTable ?? asking(false);
}

/**
 * Reads a game for the table. Until that is laid, nothing changes it in the background.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Save>}
 */
export function hold(id, signal) {
  const reading = homes.queue.then(() => savedGame(id));
  const laid = new Promise((resolve) => {
    release = () => resolve(undefined);
    signal.addEventListener("abort", release);
    if (signal.aborted) release();
  });
  // A game that must be welcomed first is not followed anyway.
  homes.queue = reading
    .then((save) => save.offered?.length || save.live?.paused || laid)
    .catch(() => {});
  return reading;
}
export let release = () => {};

/**
 * Tells Python of an event, and gives the id of the save that it leads to.
 * @param {LiveEvent} event
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export function opening(event, signal) {
  return new Promise((resolve, reject) => {
    homes.listen(({ open }) => open && resolve(open), signal);
    homes.tell(event).catch(reject);
  });
}
