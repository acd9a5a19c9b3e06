// The part of the page that is loaded only for a live game, a friend or a paired device.
import { homes, opening, screen, wake } from "./sync.js";

export { Devices } from "./devices.jsx";
export { attendFamily } from "./family.js";
export { Friends, Offers, Presence } from "./friends.jsx";
export { LiveGame } from "./live-game.jsx";
export { openPairing, pairingLink } from "./pairing.jsx";
export { hold, wake as attend } from "./sync.js";

/**
 * Waits until the game comes, from the relay's memory or from whoever is there, and saves it.
 * @param {import("../contract.js").Joining} joining
 * @param {(isDown: boolean) => void} onStep
 * @param {AbortSignal} signal
 * @returns {Promise<string>} the save's id
 */
export function join(joining, onStep, signal) {
  const stop = () => {
    if (screen.joining === joining) screen.joining = null;
    wake();
  };
  screen.joining = joining;
  signal.addEventListener("abort", stop);
  homes.listen(({ isDown }) => screen.joining === joining && onStep(isDown), signal);
  return opening({}, signal).finally(stop);
}
