// Writes that the database would not take. They outlive the tab in localStorage, if that has room,
// and whichever tab opens next takes them over.
import { namespace } from "../site.js";

/** @import { Held } from "../contract.js" */

const PREFIX = `${namespace}:held:`;
const OWN_KEY = PREFIX + Math.random().toString(36).slice(2);

/** @type {Held[]} the oldest first */
let writes = [];

export const held = () => writes;

/** @param {Held[]} now all that is held from now on */
export function hold(now) {
  if (!writes.length && !now.length) return true;
  writes = now;
  try {
    if (now.length) localStorage.setItem(OWN_KEY, JSON.stringify(now));
    else localStorage.removeItem(OWN_KEY);
    return true;
  } catch {
    return false; // memory has to do
  }
}

function takeOver() {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    const text = localStorage.getItem(key) ?? "[]";
    localStorage.removeItem(key); // or there may be no room for our copy
    if (!hold([...writes, ...JSON.parse(text)])) localStorage.setItem(key, text);
  }
}

try {
  takeOver();
} catch {
  // Storage is blocked, so nothing was left in it.
}
