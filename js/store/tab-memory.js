import { namespace } from "../site.js";

/**
 * A value that outlives a reload of this tab, unless storage is blocked or full.
 * @template T
 * @param {string} name
 * @param {T} empty
 * @returns {{ read: () => T, write: (value: T) => void }}
 */
export function tabMemory(name, empty) {
  const key = `${namespace}:${name}`;
  let unstored = empty;
  return {
    read() {
      try {
        return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? unstored;
      } catch {
        return unstored;
      }
    },
    write(value) {
      unstored = value;
      try {
        sessionStorage.removeItem(key); // if the new does not fit, the old must not stay
        sessionStorage.setItem(key, JSON.stringify(value));
        unstored = empty;
      } catch {
        // Memory has to do.
      }
    },
  };
}
