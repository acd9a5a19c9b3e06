// The part of the page that only a live game loads.
import { ask } from "../engine/client.js";
import { changeDevice } from "../store/device.js";
import { RelayConnection } from "./relays.js";

export { LiveGame } from "./live-game.jsx";

const REQUEST_MS = 3000;

/**
 * Waits until the game comes, from the relay's memory or from whoever is there, and saves it.
 * @param {import("../contract.js").Invitation} invitation
 * @param {string} name
 * @param {(isUp: boolean) => void} onRequest
 * @param {AbortSignal} signal
 * @returns {Promise<string>} the save's id
 */
export function join(invitation, name, onRequest, signal) {
  const waiting = new AbortController();
  signal.addEventListener("abort", () => waiting.abort());
  return new Promise((resolve, reject) => {
    let queue = Promise.resolve();
    const requestGame = () => [
      onRequest(connection.isUp),
      ask("request_game", {}).then((note) => connection.send(note), reject),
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
    const connection = new RelayConnection(
      invitation,
      { onMessage, onConnect: requestGame },
      waiting.signal,
    );
    const timer = setInterval(requestGame, REQUEST_MS);
    waiting.signal.addEventListener("abort", () => clearInterval(timer));
  }).finally(() => waiting.abort());
}
