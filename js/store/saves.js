// Saved games. The stored form is described in docs/formats.md.
import { gameInfo, site } from "../site.js";
import { erase, read, readAll, write } from "./database.js";

/** @import { Seat, Summary } from "../types.js" */
/**
 * @typedef {object} Keeping what this device knows about a game, beyond its record
 * @property {number} version
 * @property {number} updated
 * @property {number[]} away the seats that are played somewhere else
 * @property {number} sent how many moves another device has, which cannot be taken back
 * @property {boolean} shelved it has been counted on the family's shelf
 * @property {boolean} guest it was finished when it came here
 * @property {boolean} damaged
 * @typedef {Summary & Keeping} Save
 */

const VERSION = 1;
const PREFIX = "game:";

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Summary} summary
 * @param {Partial<Keeping>} [keeping]
 * @returns {Save}
 */
export function newSave(summary, keeping) {
  const guest = summary.toMove === null;
  const defaults = { updated: 0, away: [], sent: 0, shelved: guest, guest, damaged: false };
  return { ...summary, version: VERSION, ...defaults, ...keeping };
}

/**
 * @param {Save} save
 * @param {Save} [previous] what it replaces; if another tab has replaced that, this throws `Stale`
 */
export async function keep(save, previous) {
  const stamped = { ...save, updated: Date.now() };
  await write(PREFIX + save.id, stamped, {
    previous,
    same: (stored, expected) => stored.record === expected?.record,
  });
  return stamped;
}

/** @param {string} id */
export async function find(id) {
  const stored = await read(PREFIX + id);
  return { stored, save: isSave(stored) && stored.id === id ? stored : undefined };
}

/** Sound saves, the latest first, and whatever else lies among them. */
export async function list() {
  /** @type {Save[]} */
  const saves = [];
  /** @type {{ id: string, text: string }[]} */
  const damaged = [];
  for (const [id, stored] of await readAll(PREFIX)) {
    if (isSave(stored) && stored.id === id && !stored.damaged) saves.push(stored);
    else damaged.push({ id, text: rescue(stored) });
  }
  return { saves: saves.sort((a, b) => b.updated - a.updated), damaged };
}

/** @param {string[]} ids */
export function remove(...ids) {
  return erase(ids.map((id) => PREFIX + id));
}

/**
 * @param {any} seat
 * @returns {seat is Seat}
 */
export function isSeat(seat) {
  return (
    typeof seat?.name === "string" &&
    Object.keys(site.colours).includes(seat.colour) &&
    ["human", ...site.levels].includes(seat.level)
  );
}

/**
 * @param {any} stored
 * @returns {stored is Save}
 */
function isSave(stored) {
  return (
    stored?.version === VERSION &&
    typeof stored.record === "string" &&
    Boolean(gameInfo(stored.game)) &&
    [stored.seats, stored.scores, stored.away].every(Array.isArray) &&
    stored.seats.every(isSeat) &&
    [stored.sent, stored.moves].every(Number.isInteger) &&
    !Number.isNaN(new Date(stored.updated).getTime())
  );
}

/** @param {any} stored */
function rescue(stored) {
  if (typeof stored === "string") return stored;
  if (typeof stored?.record === "string") return stored.record;
  try {
    return JSON.stringify(stored) ?? "";
  } catch {
    return String(stored);
  }
}
