// Loads the part of the page for live games and friends, and only where there are any.
import { documents } from "../family/home.js";
import { loadPart } from "../page/lazy.js";
import { Problem } from "../problem.js";
import { relayNames } from "../site.js";
import { readHome } from "../store/device.js";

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
  const home = await readHome();
  const hasGame = documents("row", home).some((row) => Object(row).live);
  const hasOther = ["friend", "offer", "outbox"].some((kind) => documents(kind, home).length);
  if (always || far || hasGame || hasOther) (await loadLive()).attend();
}
