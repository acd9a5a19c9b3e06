// The saves and results on this device. Python decides what they hold.
import { Problem, quoted } from "../problem.js";
import { site } from "../site.js";
import { erase, read, readAll, Stale, write } from "./database.js";
import { removePoster } from "./posters.js";
import { remember, remembered } from "./settings.js";
import { shapes } from "./shapes.js";

/** @import { Change, Device, KeptBox, Save } from "../contract.js" */
/** @import { Write } from "./database.js" */

const [SAVE, RESULT] = ["game:", "result:"];
export const BOX = "box:";
export const { isSeat, isSave, isResult, isBox } = shapes(site);

/** @param {"people" | "lastSeats"} name */
export const rememberedSeats = (name) => [remembered()[name]].flat().filter(isSeat);

/** @type {(all: Map<string, unknown>, prefix: string) => [id: string, value: unknown][]} */
const under = (all, prefix) =>
  [...all].flatMap(([key, value]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
  );

/** @returns {Promise<Device>} with the latest save first */
export async function readDevice() {
  const all = await readAll();
  /** @type {Device} */
  const device = { saves: [], damaged: [], results: [], people: rememberedSeats("people") };
  for (const [id, stored] of under(all, SAVE)) {
    if (isSave(stored) && stored.id === id && !stored.damaged) device.saves.push(stored);
    else device.damaged.push(id);
  }
  device.saves.sort((a, b) => b.updated - a.updated);
  device.results = under(all, RESULT).flatMap(([, stored]) => (isResult(stored) ? [stored] : []));
  device.boxes = under(all, BOX).flatMap(([, stored]) => (isBox(stored) ? [stored] : []));
  return device;
}

/** @param {string} id */
export async function readSave(id) {
  const stored = await read(SAVE + id);
  if (stored === undefined) throw new Problem("no-save", { value: quoted(id) });
  if (!isSave(stored) || stored.id !== id) throw new Problem("damaged-save");
  return stored;
}

/** @param {string} id of a damaged save, of which this gives whatever can be had */
export async function rescue(id) {
  const stored = await read(SAVE + id);
  const { record = stored } = Object(stored);
  try {
    return typeof record === "string" ? record : (JSON.stringify(stored) ?? "");
  } catch {
    return String(stored);
  }
}

/** @type {(a: unknown, b: unknown) => boolean} */
export const sameSave = (a, b) =>
  JSON.stringify({ ...Object(a), updated: 0 }) === JSON.stringify({ ...Object(b), updated: 0 });

/** @type {(box: KeptBox, known?: KeptBox) => Write} it replaces only the one that was read */
export const boxWrite = (box, known) => ({
  key: BOX + box.id,
  value: box,
  meets: (stored) => ([box, known].some((one) => sameSave(one, stored)) ? "replace" : "stale"),
});

/**
 * @param {Change} change
 * @param {Save[]} known what Python was shown; if another tab has changed one, this throws `Stale`
 * @param {boolean} [strict] it fails if storage is full, and is not just kept in memory
 */
export async function commit({ saves, results, people, boxes = [] }, known, strict = false) {
  /** @type {Write[]} */
  const games = saves.map((save) => {
    const allowed = [save, known.find(({ id }) => id === save.id)];
    /** @type {Write["meets"]} */
    const meets = (stored) => (allowed.some((one) => sameSave(one, stored)) ? "replace" : "stale");
    return { key: SAVE + save.id, value: save, meets };
  });
  /** @type {Write[]} */
  const counts = results.map((result) => ({
    key: RESULT + result.id,
    value: result,
    meets: (stored) => (isResult(stored) && stored.version >= result.version ? "keep" : "replace"),
  }));
  const all = [...games, ...counts, ...boxes.map((box) => boxWrite(box))];
  if (all.length) await write(all, strict);
  if (people) remember({ people });
}

/**
 * Has Python decide on a change, and commits it.
 * @template {{ change: Change }} Answer
 * @param {(device: Device) => Promise<Answer>} decide
 * @param {(answer: Answer) => boolean} [isStrict]
 */
export function changeDevice(decide, isStrict) {
  return untilFresh(async () => {
    const device = await readDevice();
    const answer = await decide(device);
    await commit(answer.change, device.saves, isStrict?.(answer));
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
const untilFresh = (work, tries = 3) =>
  work().catch((error) => {
    if (error instanceof Stale && tries > 1) return untilFresh(work, tries - 1);
    throw error;
  });

/** @param {string} id */
export const removeSave = (id) => Promise.all([erase([SAVE + id]), removePoster(id)]);

/** Forgets the names, the results and the finished games. Unfinished games stay. */
export async function eraseShelf() {
  remember({ people: [], lastSeats: [] });
  const finished = (await readDevice()).saves.filter((save) => save.toMove === null);
  const results = [...(await readAll()).keys()].filter((key) => key.startsWith(RESULT));
  await erase([...results, ...finished.map((save) => SAVE + save.id)]);
}
