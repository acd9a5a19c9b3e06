// Files going out and coming in.
import { Problem } from "../problem.js";
import { h } from "./dom.js";

const MAX_BYTES = 8 * 2 ** 20;

/**
 * @param {string} name without an ending
 * @param {string} json
 */
export function exportFile(name, json) {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  h("a", { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A file as bytes for Python, and as text whichever way an editor has saved it.
 * @param {File} file
 */
export async function readFile(file) {
  if (file.size > MAX_BYTES) throw new Problem("too-large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const little = bytes[0] === 0xff || bytes[1] === 0;
  const big = bytes[0] === 0xfe || bytes[0] === 0;
  const text = new TextDecoder(big ? "utf-16be" : little ? "utf-16le" : "utf-8").decode(bytes);
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return { text, base64: btoa(binary) };
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether it is on the clipboard now
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
