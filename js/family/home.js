// The household: as the screens show it, and as Python changes it.
import { ask } from "../engine/client.js";
import { refresh } from "../page/screen.js";
import { readAll, storage } from "../store/database.js";
import {
  changeDevice,
  commit,
  isFace,
  RESULT,
  readHome,
  SAVE,
  untilFresh,
} from "../store/device.js";
import { remembered } from "../store/settings.js";

/** @import { Change, Choices, Device, Household } from "../contract.js" */
/** @typedef {Device["home"]} Home */

/** @type {Home} as it was last read */
let shown = {};
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {(kind: string, home?: Home) => unknown[]} */
export const documents = (kind, home = shown) =>
  Object.entries(home).flatMap(([key, value]) => (key.startsWith(`${kind}:`) ? [value] : []));

export const people = () =>
  documents("person")
    .filter(isFace)
    .sort((a, b) => a.added - b.added);

/** @type {(home?: Home) => Partial<Household>} */
export const household = (home = shown) => Object(home["household:here"]);

/** @type {(game: string) => Partial<Choices>} */
export const choicesFor = (game) => Object(shown[`choices:${game}`]);

/** @param {string} person whether a pick or a present waits in their burrow */
export const hasGift = (person) => Object(shown[`burrow:${person}`]).waiting === true;

/** @param {AbortSignal} signal until then the screen follows every change, in any tab */
export function watchHome(signal) {
  const read = async () => {
    shown = await readHome();
    if (!signal.aborted) refresh();
  };
  storage.addEventListener("change", () => read().catch(() => {}), { signal });
  return read();
}

/** Python is asked only if an earlier release's games have no people yet, or a game is uncounted. */
async function settle() {
  let home = await readHome();
  const names = [remembered().people ?? []].flat();
  const has = async (/** @type {string} */ prefix) => (await readAll(prefix, 1)).size > 0;
  if (!home["household:here"] && (names.length || (await has(SAVE)) || (await has(RESULT)))) {
    await migrate(names);
    home = await readHome();
  }
  if (!documents("fresh", home).length) return home;
  await commit((await ask("count_fresh", { home })).change, [], { home });
  return readHome();
}

/** @param {unknown[]} names that earlier releases remembered; it also adds up all keepsakes anew */
export const migrate = (names) =>
  changeDevice((device) => {
    const saves = device.saves.filter(
      (one) => one.toMove !== null || one.owesLink || one.version < 2,
    );
    return ask("migrate", { device: { ...device, saves }, names });
  });

/**
 * Has Python decide on a change to the household, and commits it. One runs at a time.
 * @template {{ change?: Change | null }} Answer
 * @param {(home: Home) => Promise<Answer>} decide
 * @returns {Promise<Answer>}
 */
export function changeHome(decide) {
  const work = async () => {
    const home = await settle();
    const answer = await decide(home);
    if (answer.change) await commit(answer.change, [], { home });
    return answer;
  };
  const done = queue.then(() => untilFresh(work));
  queue = done.catch(() => {});
  return done;
}

/** With every finished game counted. */
export const settledHome = async () =>
  (await changeHome(async (home) => ({ change: null, home }))).home;

/** @type {(game: string, box: string) => Promise<unknown>} */
export const chooseBox = (game, box) =>
  changeHome((home) => ask("choose", { game, changes: { box }, home }));
