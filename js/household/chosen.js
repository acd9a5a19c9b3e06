// Who has been chosen to play. It outlives a game and a reload in one, but not a new visit.
import { tabMemory } from "../store/tab-memory.js";
import { shown } from "./shown.js";

const MOST = 4;

/** People's ids, and guests' keys such as `visitor:little:7` or `rival:expert`. */
const keys = tabMemory("chosen", /** @type {string[]} */ ([]));
if (location.hash.length <= 2) keys.write([]);
const hasPlayed = tabMemory("has-played", false);
let isStale = false; // these are only the last players, and nobody has chosen them for the next game

/** @param {string} key */
export const isGuest = (key) => key.includes(":");

/** @param {string} key */
export const playsHere = (key) =>
  key.startsWith("visitor:") || shown.faces.some(({ id, isFar }) => id === key && !isFar);

/**
 * A household's only person needs no choosing.
 * @param {number} [most] that a game has room for; the last to be chosen stay
 */
export function chosen(most = MOST) {
  const present = keys
    .read()
    .filter((key) => isGuest(key) || shown.faces.some(({ id }) => id === key));
  const own = shown.faces.filter(({ isFar }) => !isFar).map(({ id }) => id);
  const all = present.some(playsHere) || own.length !== 1 ? present : [...own, ...present];
  const last = all.slice(-most);
  const here = all.findLast(playsHere);
  return !here || last.some(playsHere) ? last : [here, ...last.slice(1)];
}

/** Call when the first screen is come to. Guests leave after their sitting. */
export function beginChoosing() {
  if (hasPlayed.read()) keys.write(keys.read().filter((key) => !isGuest(key)));
  hasPlayed.write(false);
  isStale = true;
}

/** @param {string} key a person's begins a new choice, if it is the first since the first screen */
export function toggle(key) {
  const before = isStale && !isGuest(key) ? [] : chosen();
  const others = before.filter((one) => one !== key);
  keys.write(before.includes(key) ? others : [...others, key].slice(-MOST));
  isStale = false;
}

/** An invitation is a grown-up's business, so it is for one game only. */
export function noteStart() {
  keys.write(keys.read().filter((key) => !key.startsWith("far:")));
  hasPlayed.write(true);
}
