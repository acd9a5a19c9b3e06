// The part of the page that only a live game loads.
import { ask } from "../engine/client.js";
import { changeDevice } from "../store/device.js";
import { Line } from "./relays.js";

export { Party } from "./live-game.jsx";

const KNOCK_MS = 3000;

/**
 * Waits until the game comes, from the relay's memory or from whoever is there, and saves it.
 * @param {import("../contract.js").Invitation} invitation
 * @param {string} name
 * @param {(isUp: boolean) => void} onKnock
 * @param {AbortSignal} signal
 * @returns {Promise<string>} the save's id
 */
export function join(invitation, name, onKnock, signal) {
  const waiting = new AbortController();
  signal.addEventListener("abort", () => waiting.abort());
  return new Promise((resolve, reject) => {
    let queue = Promise.resolve();
    const knock = () => [
      onKnock(line.isUp),
      ask("knock", {}).then((note) => line.send(note), reject),
    ];
    /** @param {string} payload */
    const take = async (payload) => {
      if (waiting.signal.aborted) return;
      const { open } = await changeDevice((device) =>
        ask("join", { invitation, name, payload, device }),
      );
      if (open) resolve(open);
    };
    /** @param {string} payload */
    const onMessage = (payload) => {
      queue = queue.then(() => take(payload)).catch(reject);
    };
    const line = new Line(invitation, { onMessage, onConnect: knock }, waiting.signal);
    const timer = setInterval(knock, KNOCK_MS);
    waiting.signal.addEventListener("abort", () => clearInterval(timer));
  }).finally(() => waiting.abort());
}
