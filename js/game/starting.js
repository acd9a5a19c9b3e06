// The addresses that lead to a game: each has Python make or find the save, and then plays it.
import { openBox, takeIn } from "../dialogs/import.jsx";
import { ask } from "../engine/client.js";
import { forgetInvited } from "../family/chosen.js";
import { changeHome } from "../family/home.js";
import { dateOf } from "../family/play-time.js";
import { go } from "../page/address.js";
import { Problem } from "../problem.js";
import { gameInfo, relayNames } from "../site.js";
import { readBox } from "../store/boxes.js";
import { loadLive } from "./far.js";
import { play } from "./game.jsx";
import { loadEngine } from "./loading.jsx";
import { accept } from "./welcome.jsx";

/** @import { Begun, Choice, KeptBox } from "../contract.js" */
/** @typedef {(route: import("../page/address.js").Route, signal: AbortSignal) => Promise<void>} Screen */

/** @param {string} [id] one that has been deleted, or is unfinished, counts as none */
export async function familyBox(id) {
  const kept = id ? await readBox(id).catch(() => undefined) : undefined;
  return kept?.playable ? kept : undefined;
}

/** @type {(game: string, who: string[], kept?: KeptBox) => Choice} */
export const choiceOf = (game, who, kept) => ({
  game,
  who,
  date: dateOf(Date.now()),
  live: Boolean(relayNames),
  box: kept?.box,
});

/** @type {(decide: (home: import("../family/home.js").Home) => Promise<Begun>, signal: AbortSignal) => Promise<void>} */
async function begin(decide, signal) {
  await loadEngine(signal);
  try {
    const { open, address, invite } = await changeHome(async (home) => {
      const begun = await decide(home);
      if (begun.invite) await loadLive();
      signal.throwIfAborted();
      return begun;
    });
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
  return begin((home) => ask("begin_at_address", { parameters: [...query], home }), signal);
}

/** @type {Screen} a rematch, or the first screen's choice. It is the history's state, since names do not belong in an address. */
export async function playFromPlan(_route, signal) {
  const { game, way, who, style } = history.state ?? {};
  if (style) return begin((home) => ask("begin", { plan: history.state, home }), signal);
  if (!way) return go("", { replace: true });
  forgetInvited();
  await begin(async (home) => {
    const choice = choiceOf(game, who, await familyBox(Object(home[`choices:${game}`]).box));
    return ask("start", { choice, way, home });
  }, signal);
}

/** @type {Screen} a game's link, an invitation or a box */
export async function openLink({ screen, subject }, signal) {
  await loadEngine(signal);
  const { open, invitation, ...receipt } = await takeIn(`#/${screen}/${subject}`);
  if (receipt.box) return signal.aborted ? undefined : openBox(receipt, true);
  await play(invitation ? await accept(invitation, signal) : (open ?? ""), signal);
}
