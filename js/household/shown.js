// The household as Python last derived it, for the screens that must work before Python has loaded.
import { isFirstScreen, isRow } from "../guards.js";
import { pawnOf } from "../page/controls.jsx";
import { pictureUrl } from "../page/pictures.js";
import { refresh } from "../page/screen.js";
import { site } from "../site.js";
import { readDocuments, storage } from "../store/store.js";

/** @import { Face, FirstScreen, Row } from "../contract.js" */

const DAY_MS = 86_400_000;
/** @type {FirstScreen} */
const NOBODY = {
  faces: [],
  ownWays: {},
  finished: false,
  isPaired: false,
  lastGameUntil: 0,
  asleepUntil: 0,
};

/** @typedef {FirstScreen & { isKnown: boolean, rows: Row[], kinds: Set<string> }} Shown */
/** @type {Shown} as it was last read */
export let shown = { ...NOBODY, isKnown: false, rows: [], kinds: new Set() };

export async function readShown() {
  const { documents, isKnown } = await readDocuments();
  const derived = documents["first-screen:here"];
  const rows = Object.entries(documents).flatMap(([key, row]) =>
    key.startsWith("row:") && isRow(row) && site.games.some(({ name }) => name === row.game)
      ? [row]
      : [],
  );
  const kinds = new Set(Object.keys(documents).map((key) => key.split(":")[0]));
  const isDerived = isFirstScreen(derived);
  shown = {
    ...(isDerived ? derived : NOBODY),
    isKnown: isKnown && (isDerived || !kinds.size),
    rows,
    kinds,
  };
  return shown;
}

/** For a day at most, even if the clock is put back. */
export function isBedtime() {
  const left = shown.asleepUntil - Date.now();
  return left > 0 && left <= DAY_MS;
}

/** @param {AbortSignal} signal until then the screen follows every change, in any tab */
export function watchShown(signal) {
  const read = async () => {
    await readShown();
    if (!signal.aborted) refresh();
  };
  storage.addEventListener("change", read, { signal });
  return read();
}

/** @param {Face} face another release may have stored a picture that this one lacks */
export function portraitOf({ portrait, seat }) {
  try {
    pictureUrl(portrait);
    return portrait;
  } catch {
    return pawnOf(seat);
  }
}
