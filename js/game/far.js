// Loads the part of the page for live games, friends and paired devices, and only where there are any.
import { readShown } from "../household/shown.js";
import { loadPart } from "../page/lazy.js";
import { betweenTaps } from "../page/taps.js";
import { Problem } from "../problem.js";
import { relayNames } from "../site.js";

const FIRST_TAPS_MS = 3000; // a child's taps go before the family's news

/** @type {typeof import("../live/live.js") | undefined} once it has been loaded */
export let far;

export async function loadLive() {
  if (!relayNames) throw new Problem("no-relay");
  far ??= await loadPart("live", () => import("../live/live.js"));
  return far;
}

/** @param {boolean} [always] for the grown-ups' corner, which has a choice to offer anyway */
export async function attendFriends(always = false) {
  if (!relayNames) return;
  const { rows, kinds } = await readShown();
  const hasGame = rows.some((row) => row.live);
  const hasOther = ["friend", "offer", "outbox"].some((kind) => kinds.has(kind));
  const isPaired = kinds.has("paired");
  if (!(always || hasGame || hasOther || isPaired)) return;
  const live = await loadLive();
  if (always || hasGame || hasOther) live.attend();
  if (!always) await betweenTaps(performance.now() + FIRST_TAPS_MS);
  if (always || isPaired) live.attendFamily();
}
