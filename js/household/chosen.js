// Who has been chosen to play. It outlives a game and a reload in one, but not a new visit.
import { tabMemory } from "../store/tab-memory.js";
import { shown } from "./shown.js";

const MOST = 4;

/** People's ids, and keys such as `visitor:little:7`. */
const keys = tabMemory("chosen", /** @type {string[]} */ ([]));
if (location.hash.length <= 2) keys.write([]);

export function chosen() {
  const ids = shown.faces.map(({ id }) => id);
  const present = keys.read().filter((key) => key.includes(":") || ids.includes(key));
  return present.length || ids.length !== 1 ? present : ids;
}

/** @param {string} key */
export function toggle(key) {
  const others = chosen().filter((one) => one !== key);
  keys.write(chosen().includes(key) ? others : [...others, key].slice(-MOST));
}

/** An invitation is a grown-up's business, so it is for one game only. */
export const forgetInvited = () => keys.write(keys.read().filter((key) => !key.startsWith("far:")));
