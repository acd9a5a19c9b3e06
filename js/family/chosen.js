// Who has been chosen to play. It outlives a game and a reload in one, but not a new visit.
import { namespace } from "../site.js";
import { people } from "./home.js";

const KEY = `${namespace}:chosen`;
const MOST = 4;

/** @type {string[]} people's ids, and keys such as `visitor:little:7` */
let keys = [];
try {
  if (location.hash.length > 2) keys = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  else sessionStorage.removeItem(KEY);
} catch {
  // Storage is blocked, and choosing still works.
}

export function chosen() {
  const ids = people().map(({ id }) => id);
  const present = keys.filter((key) => key.includes(":") || ids.includes(key));
  return present.length || ids.length !== 1 ? present : ids;
}

/** @param {string} key */
export function toggle(key) {
  const before = chosen();
  keys = before.includes(key) ? before.filter((one) => one !== key) : [...before, key].slice(-MOST);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(keys));
  } catch {
    // As above.
  }
}
