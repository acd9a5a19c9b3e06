// Files and text going out and coming in.
import { Problem } from "../problem.js";

const MAX_BYTES = 32 * 2 ** 20; // of a shelf; Python holds a game to less

/** @type {(name: string, json: string) => void} the name is without an ending */
export function exportFile(name, json) {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Blob} file its bytes cross to Python as text */
export async function toBase64(file) {
  if (file.size > MAX_BYTES) throw new Problem("too-large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(binary);
}

/** @type {(text: string) => Promise<boolean>} whether it is on the clipboard now */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
