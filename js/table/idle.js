// What a board does while it waits for somebody: it fidgets, ever more rarely, and answers a poke.
import { whenFree } from "../engine/client.js";
import { isAnimated, watched } from "./pace.js";

/** @import { Point } from "../contract.js" */
/**
 * Each asks Python, and begins to play the answer unless `until` has been aborted by then.
 * @typedef {object} Idler
 * @property {(count: number, until: AbortSignal) => Promise<unknown>} fidget counted from 1
 * @property {(point: Point, until: AbortSignal) => Promise<unknown>} poke
 */

const FIRST_PAUSE_MS = 3000;
const HESITATION_MS = 7000;
const HAND_COUNT = 2; // with this fidget Python brings the hand, which shows without motion too
const LONGEST_PAUSE_MS = 12_000;
const AWAKE_MS = 60_000;

/**
 * @param {import("./playback.js").Playback} playback
 * @param {Idler} idler
 * @param {AbortSignal} signal aborted when the wait is over
 */
export function idle(playback, idler, signal) {
  const { board } = playback;
  let spell = new AbortController();

  /**
   * @param {AbortSignal} until
   * @param {Point} [poked]
   */
  async function fidgetUntilAsleep(until, poked) {
    const asleepAt = performance.now() + AWAKE_MS;
    if (poked) await idler.poke(poked, until);
    const hesitated = watched(HESITATION_MS, until);
    let pause = FIRST_PAUSE_MS;
    for (let count = 1; ; count++) {
      await board.player.whenStill();
      await (count === HAND_COUNT ? hesitated : watched(pause, until));
      await whenFree();
      if (until.aborted || performance.now() > asleepAt) return;
      if (isAnimated() || count === HAND_COUNT) await idler.fidget(count, until);
      pause = Math.min(1.5 * pause, LONGEST_PAUSE_MS);
    }
  }

  /** @param {Point} [poked] */
  function wake(poked) {
    spell.abort();
    spell = new AbortController();
    fidgetUntilAsleep(spell.signal, poked).catch((error) => playback.onFault(error));
  }

  /** @param {Event} event a key or a button keeps the board awake too */
  function stir({ target }) {
    if (!(target instanceof HTMLCanvasElement)) wake();
  }

  if (signal.aborted) return;
  board.onPress = wake;
  addEventListener("keyup", stir, { signal });
  addEventListener("click", stir, { signal });
  signal.addEventListener("abort", () => spell.abort());
  wake();
}
