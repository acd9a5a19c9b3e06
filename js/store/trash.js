// What a grown-up has erased, kept for a few days so that it can be taken back.
import { add, overwrite, read, readAll, write } from "./database.js";
import { HOME, RESULT, SAVE } from "./device.js";
import { removePoster } from "./posters.js";

/** @import { Erasing, Message } from "../contract.js" */
/** @typedef {{ version: 1, updated: number, what: Message, entries: [string, unknown][] }} Erased */

const TRASH = "trash:";
export const KEPT_DAYS = 7;

/** @param {Erasing} erasing */
export async function erase({ what, saves, results, home }) {
  const keys = [...saves.map((id) => SAVE + id), ...results.map((id) => RESULT + id)];
  keys.push(...home.map((key) => HOME + key));
  const entries = await Promise.all(keys.map(async (key) => [key, (await read(key)) ?? null]));
  const erased = { version: 1, updated: Date.now(), what, entries };
  const writes = keys.map((key) => overwrite(key, null));
  await write([overwrite(TRASH + erased.updated, erased), ...writes], true);
  await Promise.all(saves.map(removePoster));
}

/** @returns {Promise<Erased[]>} the latest first; older ones are lost for good now */
export async function readTrash() {
  const all = /** @type {Erased[]} */ ([...(await readAll(TRASH)).values()]).reverse();
  const old = all.filter(({ updated }) => updated < Date.now() - KEPT_DAYS * 86_400_000);
  await Promise.all(old.map((erased) => forget(erased)));
  return all.filter((erased) => !old.includes(erased));
}

/** @type {(erased: Erased, first?: import("./database.js").Write[]) => Promise<void>} */
export const forget = ({ updated }, first = []) =>
  write([...first, overwrite(TRASH + updated, null)], true);

/** @param {Erased} erased whatever has been stored in its place since then stays */
export function takeBack(erased) {
  const entries = erased.entries.map(([key, value]) => add(key, value));
  return forget(erased, entries);
}
