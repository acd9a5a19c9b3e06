// The addresses that lead to a game: each has Python make or find the save, and then plays it.
import { takeIn } from "../dialogs/import.jsx";
import { ask } from "../engine/client.js";
import { go } from "../page/address.js";
import { gameInfo } from "../site.js";
import { commit, rememberedSeats } from "../store/device.js";
import { play } from "./game.jsx";
import { loadEngine } from "./loading.jsx";
import { accept, loadLive } from "./welcome.jsx";

/** @typedef {(route: import("../page/address.js").Route, signal: AbortSignal) => Promise<void>} Screen */

/** @type {(plan: import("../contract.js").NewGame, signal: AbortSignal) => Promise<void>} */
async function begin(plan, signal) {
  if (plan.live) await loadLive();
  const { change, open } = await ask("begin", { plan, people: rememberedSeats("people") });
  signal.throwIfAborted();
  await commit(change, []);
  await play(open, signal, plan.live);
}

/** @type {Screen} */
export async function playFromAddress({ query }, signal) {
  gameInfo(query.get("game") ?? "");
  await loadEngine(signal);
  await begin(await ask("plan_from_address", { parameters: [...query] }), signal);
}

/** @type {Screen} the plan is the history's state, since names do not belong in an address */
export async function playFromPlan(_route, signal) {
  const plan = history.state;
  if (!plan?.style) return go("", { replace: true });
  await loadEngine(signal);
  await begin(plan, signal);
}

/** @type {Screen} a game's link, an invitation or a box */
export async function openLink({ screen, subject }, signal) {
  await loadEngine(signal);
  const { open, invitation, box } = await takeIn(`#/${screen}/${subject}`);
  if (box) return signal.aborted ? undefined : go(`edit/${box}`, { replace: true });
  await play(invitation ? await accept(invitation, signal) : (open ?? ""), signal);
}
