// What a box will be like: the real table, and what came of games played with it.

import { useEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../engine/client.js";
import { transact } from "../household/transact.js";
import { toastTrouble } from "../page/errors.jsx";
import { t, tell } from "../page/words.js";
import { poser, STILL } from "../render/poses.js";
import { Renderer } from "../render/renderer.js";

/** @import { KeptBox, Message, Size } from "../contract.js" */

/** @type {Size} */
const SIZE = [640, 400];
const PREVIEW_AFTER_MS = 120; // so that quick taps are not held up
const TRIAL_AFTER_MS = 400;

/**
 * Does some work after a delay, and gives what calls it off.
 * @param {number} delay
 * @param {(signal: AbortSignal) => Promise<void>} work
 * @returns {() => void}
 */
function after(delay, work) {
  const run = new AbortController();
  const timer = setTimeout(() => work(run.signal).catch(toastTrouble), delay);
  return () => {
    clearTimeout(timer);
    run.abort();
  };
}

/** @param {{ kept: KeptBox, chapter: string }} props while the box is not legal, the last table fades */
export function Preview({ kept, chapter }) {
  const renderer = useMemo(() => new Renderer(), []);
  useEffect(() => () => renderer.release(), []);
  /** @param {AbortSignal} signal */
  const draw = async (signal) => {
    if (!kept.playable) return;
    const [backdrop, items] = await ask("preview_box", { kept, chapter, size: SIZE });
    await renderer.prepare([...backdrop, ...items], STILL);
    if (signal.aborted) return;
    const zoom = Math.max(1, renderer.canvas.clientWidth / SIZE[0]);
    await renderer.reset(backdrop, SIZE, zoom, [t("animal-fox"), t("animal-rabbit")]);
    renderer.draw(poser(items, STILL)(0));
  };
  useEffect(() => after(PREVIEW_AFTER_MS, draw), [JSON.stringify(kept.box), chapter]);
  return (
    <div
      class={kept.playable ? "preview" : "preview stale"}
      role="img"
      aria-label={t("board")}
      ref={(holder) => holder?.append(renderer.canvas)}
    />
  );
}

/** @param {{ kept: KeptBox }} props it is made anew for each version of the box */
export function Findings({ kept }) {
  const [[done, found], setTrial] = useState(/** @type {[number, Message[]]} */ ([0, []]));
  /** @param {AbortSignal} signal */
  const play = async (signal) => {
    for (let trial; !signal.aborted && trial?.[0] !== 1; setTrial(trial))
      trial = await transact("try_box", { kept });
  };
  useEffect(() => after(TRIAL_AFTER_MS, play), []);
  return (
    <section class="findings" data-test="findings">
      <h2>{t("box-plays")}</h2>
      {done < 1 && <progress value={done} aria-label={t("box-plays")} />}
      {found.map((message) => (
        <p key={message[0]}>{tell(message)}</p>
      ))}
    </section>
  );
}
