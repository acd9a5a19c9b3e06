// What the table does while it waits for somebody: it fidgets, and answers a poke.
import { whenFree } from "../engine/client.js";
import { isAnimated, watched } from "./pace.js";

/** @import { Point, Script } from "../contract.js" */

const SETTLED_MS = 1500;
const PAUSE_MS = 3000; // it lengthens as the table settles down
const LONGEST_PAUSE_MS = 12_000;
const AWAKE_MS = 60_000;

/** @type {(table: import("./table.jsx").Table, signal: AbortSignal) => void} */
export function idle(table, signal) {
  const { board } = table;
  let spell = new AbortController();

  /** @type {(script: Script, idle: boolean, until: AbortSignal) => Promise<void>} */
  const act = async (script, idle, until) => {
    await board.player.renderer.prepare([], script);
    if (until.aborted || !table.frame) return;
    await board.player.play(table.frame.items, script, { onCues: table.follow, idle });
  };

  /** @param {Point} [point] that was poked */
  const wake = async (point) => {
    spell.abort();
    spell = new AbortController();
    const [until, asleepAt] = [spell.signal, performance.now() + AWAKE_MS];
    if (point && isAnimated()) await act(await table.ask("poke", { point }), false, until);
    for (let pause = PAUSE_MS; ; pause = Math.min(1.5 * pause, LONGEST_PAUSE_MS)) {
      await watched(pause, until).then(whenFree);
      if (until.aborted || performance.now() > asleepAt) return;
      if (isAnimated()) await act(await table.ask("fidget"), true, until);
    }
  };

  /** @param {Point} [point] */
  const start = (point) => void wake(point).catch(table.onFault);
  board.onPress = start;
  // A key or a button keeps it awake too.
  const stir = (/** @type {Event} */ event) => event.target instanceof HTMLCanvasElement || start();
  for (const type of ["keyup", "click"]) addEventListener(type, stir, { signal });
  signal.addEventListener("abort", () => spell.abort());
  watched(SETTLED_MS, signal)
    .then(() => table.onSettled(signal))
    .catch(() => {});
  start();
}
