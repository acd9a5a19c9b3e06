// What the table does while it waits for somebody: it fidgets, and answers a poke.
import { request } from "../engine/client.js";
import { isAnimated, watched } from "./pace.js";

/** @import { Point, Script } from "../contract.js" */

const SETTLED_MS = 1500;
const PAUSE_MS = 2500; // it lengthens as the table settles down
const LONGEST_PAUSE_MS = 6000;
const AWAKE_MS = 60_000;

/**
 * @param {import("./table.jsx").Table} table
 * @param {AbortSignal} signal
 */
export function idle(table, signal) {
  const { board, requests } = table;
  let spell = new AbortController();

  /** @type {(ask: () => Promise<Script>, idle: boolean, until: AbortSignal) => Promise<void>} */
  const act = async (ask, idle, until) => {
    const script = await requests.exchange(
      async () => (until.aborted ? undefined : ask()),
      async (script) => script && board.player.renderer.prepare([], script).then(() => script),
    );
    if (!script || until.aborted || !table.frame) return;
    const onCues = table.follow.bind(table);
    await board.player.play(table.frame.items, script, { onCues, idle });
  };

  /** @param {Point} [point] that was poked */
  const wake = async (point) => {
    spell.abort();
    spell = new AbortController();
    const [until, asleepAt] = [spell.signal, performance.now() + AWAKE_MS];
    if (point && isAnimated()) await act(() => request("poke", { point }), false, until);
    for (let pause = PAUSE_MS; ; pause = Math.min(1.4 * pause, LONGEST_PAUSE_MS)) {
      await watched(pause, until);
      if (performance.now() > asleepAt) return;
      if (isAnimated()) await act(() => request("fidget", {}), true, until);
    }
  };

  /** @param {Point} [point] */
  const start = (point) => void wake(point).catch(table.onFault);
  board.onPress = start;
  // A key or a button keeps it awake too.
  addEventListener("keyup", () => start(), { signal });
  addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && start(), {
    signal,
  });
  signal.addEventListener("abort", () => spell.abort());
  watched(SETTLED_MS, signal)
    .then(table.onSettled)
    .catch(() => {});
  start();
}
