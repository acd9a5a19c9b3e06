// The games, results, boxes and household on this device. Python decides what they hold.
import { Problem } from "../problem.js";
import { site } from "../site.js";
import { add, overwrite, read, readAll, Stale, write } from "./database.js";
import { shapes } from "./shapes.js";

/** @import { Change, Device, KeptBox, Save } from "../contract.js" */
/** @import { Write } from "./database.js" */

export const [SAVE, RESULT, BOX, HOME] = ["game:", "result:", "box:", "home:"];
export const { isSave, isResult, isBox, isFace, isRow } = shapes(site);

/** The household's documents, which do not grow with the games that were played. */
export const readHome = async () => Object.fromEntries(await readAll(HOME));
export const readResults = async () => [...(await readAll(RESULT)).values()].filter(isResult);
export const readBoxes = async () => [...(await readAll(BOX)).values()].filter(isBox);

/** @param {string} id */
const entryOf = async (id) => /** @type {const} */ ([id, await read(SAVE + id)]);

/**
 * @param {string[]} [only] the ids of the saves to read; then it has no results
 * @returns {Promise<Device>} with the latest save first
 */
export async function readDevice(only) {
  const [games, results, boxes, home] = await Promise.all([
    only ? Promise.all(only.map(entryOf)) : readAll(SAVE),
    only ? [] : readResults(),
    readBoxes(),
    readHome(),
  ]);
  /** @type {Device} */
  const device = { saves: [], damaged: [], results, boxes, home };
  for (const [id, stored] of games) {
    if (isSave(stored) && stored.id === id && !stored.damaged) device.saves.push(stored);
    else if (stored !== undefined) device.damaged.push(id);
  }
  device.saves.sort((a, b) => b.updated - a.updated);
  return device;
}

/** @type {(device: Device, origins: Set<unknown>) => Device} Python need not read years of games */
export function withOnly(device, origins) {
  /** @param {{ id: string, origin?: string }} game */
  const isMeant = ({ id, origin }) => origins.has(id) || origins.has(origin);
  // The first release's games may be known only by how they began.
  const saves = device.saves.filter((save) => isMeant(save) || save.version === 1);
  return { ...device, saves, results: device.results.filter(isMeant) };
}

/** @param {string} id */
export async function readSave(id) {
  const stored = await read(SAVE + id);
  if (stored === undefined) throw new Problem("no-save");
  if (!isSave(stored) || stored.id !== id) throw new Problem("damaged-save");
  return stored;
}

/** @param {string} id of a damaged save, of which this gives whatever can be had */
export async function rescue(id) {
  const stored = await read(SAVE + id);
  const { record = stored } = Object(stored);
  return typeof record === "string" ? record : JSON.stringify(stored ?? null);
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const sameSave = (a, b) =>
  JSON.stringify({ ...Object(a), updated: 0 }) === JSON.stringify({ ...Object(b), updated: 0 });

/** @type {(key: string, value: unknown, known: unknown) => Write} it replaces only the one that was read */
export const replacing = (key, value, known) => ({
  key,
  value,
  meets: (stored) => ([value, known].some((one) => sameSave(one, stored)) ? "replace" : "stale"),
});

/** @type {(box: KeptBox, known?: KeptBox) => Write} */
export const boxWrite = (box, known) => replacing(BOX + box.id, box, known);

/**
 * Throws `Stale` if another tab has changed or deleted something that Python was shown.
 * @param {Change} change
 * @param {Save[]} known
 * @param {object} [given]
 * @param {Device["home"]} [given.home] as Python was shown it
 * @param {boolean} [given.strict] it fails if storage is full, and is not just kept in memory
 */
export async function commit(change, known, { home, strict = false } = {}) {
  const { saves, results, rewritten = [], boxes = [], dropped = [] } = change;
  const byId = new Map(known.map((save) => [save.id, save]));
  const all = [
    ...saves.map((save) => replacing(SAVE + save.id, save, byId.get(save.id))),
    ...dropped.map((id) => overwrite(SAVE + id, null)),
    ...results.flatMap((value) => [
      add(RESULT + value.id, value),
      add(`${HOME}fresh:${value.id}`, value, RESULT + value.id),
    ]),
    ...rewritten.map((result) => overwrite(RESULT + result.id, result)),
    ...boxes.map((box) => boxWrite(box)),
    ...Object.entries(change.home ?? {}).map(([key, value]) =>
      home ? replacing(HOME + key, value, home[key]) : overwrite(HOME + key, value),
    ),
  ];
  if (all.length) await write(all, strict);
}

/**
 * Has Python decide on a change, and commits it.
 * @template {{ change: Change }} Answer
 * @param {(device: Device) => Promise<Answer>} decide
 * @param {{ isStrict?: (answer: Answer) => boolean, saves?: string[] }} [given] which saves to read
 */
export function changeDevice(decide, { isStrict, saves } = {}) {
  return untilFresh(async () => {
    const device = await readDevice(saves);
    const answer = await decide(device);
    await commit(answer.change, device.saves, { home: device.home, strict: isStrict?.(answer) });
    return answer;
  });
}

/**
 * The same for one save.
 * @template {{ change: Change }} Answer
 * @param {string} id
 * @param {(save: Save) => Promise<Answer>} decide
 */
export function changeSave(id, decide) {
  return untilFresh(async () => {
    const save = await readSave(id);
    const answer = await decide(save);
    await commit(answer.change, [save]);
    return answer;
  });
}

/** @type {<T>(work: () => Promise<T>, tries?: number) => Promise<T>} another tab may come between */
export const untilFresh = (work, tries = 3) =>
  work().catch((error) => {
    if (error instanceof Stale && tries > 1) return untilFresh(work, tries - 1);
    throw error;
  });
