// Has Python work on the household: reads what it needs, and stores what it has decided.
import { ask } from "../engine/client.js";
import { Problem } from "../problem.js";
import { answersWithin, Stale } from "../store/database.js";
import { held } from "../store/held.js";
import { remembered } from "../store/settings.js";
import { commit, snapshot, storage } from "../store/store.js";

/** @import { KeyRange, Transactions } from "../contract.js" */
/**
 * @typedef {object} How
 * @property {string[]} [keys] that it will need, which saves a round
 * @property {typeof ask} [by] asks Python
 * @property {(answer: unknown) => Promise<void>} [check] if it throws, nothing is stored
 */

const MOST_TRIES = 8; // other tabs may keep coming between
const LONG_PATIENCE_MS = 15_000;
const RETRY_MS = 2000;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * One runs at a time. If it cannot do without storage, and that is late, it waits a while longer.
 * @template {keyof Transactions} Name
 * @param {Name} request
 * @param {Parameters<Transactions[Name]>[0]} given
 * @param {How} [how]
 * @returns {Promise<ReturnType<Transactions[Name]>>}
 */
export async function transact(request, given, how = {}) {
  for (let tries = 1; ; tries++) {
    const done = queue.then(() => once(request, given, how));
    queue = done.catch(() => {});
    try {
      return /** @type {ReturnType<Transactions[Name]>} */ (await done);
    } catch (error) {
      const isLate = error instanceof Problem && error.code === "storage";
      const mayWork = error instanceof Stale || (isLate && (await answersWithin(LONG_PATIENCE_MS)));
      if (!mayWork || tries === MOST_TRIES) throw error;
    }
  }
}

/** @type {(request: string, given: Record<string, unknown>, how: How) => Promise<unknown>} */
async function once(request, given, { keys = [], by = ask, check }) {
  /** @type {(string | KeyRange)[]} */
  let wanted = keys;
  while (true) {
    const shown = await snapshot(wanted);
    const stored = { ...shown, names: [remembered().people ?? []].flat() };
    const reply = await by("transact", { request, given, stored });
    if (!reply.needs.length) {
      await check?.(reply.answer);
      await commit(reply, shown);
      return reply.answer;
    }
    wanted = [...wanted, ...reply.needs];
  }
}

/** Counts finished games, stores what is held, and brings the first screen up to date. */
export const settle = () => transact("settle", {});

/** @param {string} id @returns {string} */
export const saveKey = (id) => `game:${id}`;

/** @param {string} id with its people as they are today */
export const savedGame = (id) => transact("saved_game", { id }, { keys: [saveKey(id)] });

let isRetrying = false;

/** Until nothing is held any longer. */
async function retry() {
  if (isRetrying) return;
  isRetrying = true;
  while (held().length) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (held().length && (await answersWithin(LONG_PATIENCE_MS))) await settle().catch(() => {});
    if (held().length) storage.dispatchEvent(new Event("unstored"));
  }
  isRetrying = false;
}
storage.addEventListener("held", retry);
retry();
