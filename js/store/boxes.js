// The boxes on this device, one at a time.
import { Problem } from "../problem.js";
import { overwrite, read, write } from "./database.js";
import { BOX, boxWrite, isBox } from "./device.js";

/** @import { KeptBox } from "../contract.js" */

/** @param {string} id */
export async function readBox(id) {
  const stored = await read(BOX + id);
  if (stored === undefined) throw new Problem("no-box");
  if (!isBox(stored) || stored.id !== id) throw new Problem("box-damaged");
  return stored;
}

/** @type {(box: KeptBox, here: KeptBox[]) => Promise<void>} throws `Stale` if another tab came between */
export function storeBox(box, here) {
  const known = here.find(({ id }) => id === box.id);
  return write([boxWrite(box, known)], false);
}

/** @param {string} id */
export const removeBox = (id) => write([overwrite(BOX + id, null)], false);
