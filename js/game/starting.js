// The addresses that lead to a game: each has Python make or find the save, and then plays it.

import { openBox, takeIn } from "../dialogs/import.jsx";
import { forgetInvited } from "../household/chosen.js";
import { dateOf } from "../household/play-time.js";
import { transact } from "../household/transact.js";
import { go } from "../page/address.js";
import { Problem } from "../problem.js";
import { gameInfo, relayNames } from "../site.js";
import { loadLive } from "./far.js";
import { play } from "./game.jsx";
import { loadEngine } from "./loading.jsx";
import { accept } from "./welcome.jsx";

/** @import { Begun, Choice } from "../contract.js" */
/** @typedef {(route: import("../page/address.js").Route, signal: AbortSignal) => Promise<void>} Screen */

/** @type {(game: string, who: string[]) => Choice} */
export const choiceOf = (game, who) => ({
  game,
  who,
  date: dateOf(Date.now()),
  live: Boolean(relayNames),
});

/**
 * A game is not kept if its screen has been left meanwhile, or if it is live and cannot be.
 * @param {AbortSignal} signal
 * @returns {import("../household/transact.js").How}
 */
const keptIf = (signal) => ({
  async check(answer) {
    if (/** @type {Begun} */ (answer).invite) await loadLive();
    signal.throwIfAborted();
  },
});

/** @type {(decide: () => Promise<Begun>, signal: AbortSignal) => Promise<void>} */
async function begin(decide, signal) {
  await loadEngine(signal);
  try {
    const { open, address, invite } = await decide();
    signal.throwIfAborted();
    if (address) go(address[0], { parameters: address[1], replace: true });
    else await play(open, signal, invite);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "bedtime")) throw error;
    go("", { replace: true });
  }
}

/** @type {Screen} */
export function playFromAddress({ query }, signal) {
  gameInfo(query.get("game") ?? "");
  return begin(
    () => transact("begin_at_address", { parameters: [...query] }, keptIf(signal)),
    signal,
  );
}

/** @type {Screen} a rematch, or the first screen's choice. It is the history's state, since names do not belong in an address. */
export async function playFromPlan(_route, signal) {
  const { game, way, who, style } = history.state ?? {};
  if (style) return begin(() => transact("begin", { plan: history.state }, keptIf(signal)), signal);
  if (!way) return go("", { replace: true });
  forgetInvited();
  const choice = choiceOf(game, who);
  try {
    await begin(() => transact("start", { choice, way }, keptIf(signal)), signal);
  } catch (error) {
    // The faces were not known yet when the way was tapped.
    if (!(error instanceof Problem && ["nobody-here", "no-person"].includes(error.code)))
      throw error;
    go(`new/${game}`, { replace: true });
  }
}

/** @type {Screen} a game's link, an invitation or a box */
export async function openLink({ screen, subject }, signal) {
  await loadEngine(signal);
  const { open, invitation, ...receipt } = await takeIn(`#/${screen}/${subject}`);
  if (receipt.box) return signal.aborted ? undefined : openBox(receipt, true);
  await play(invitation ? await accept(invitation, signal) : (open ?? ""), signal);
}
