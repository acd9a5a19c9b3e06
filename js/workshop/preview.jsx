// What a box will be like: the real table, and what came of games played with it.
import { useEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../engine/client.js";
import { asProblem, Explanation } from "../page/errors.jsx";
import { t, tell } from "../page/words.js";
import { poser, STILL } from "../render/poses.js";
import { Renderer } from "../render/renderer.js";
import { readHome } from "../store/device.js";

/** @import { KeptBox, Message, Size } from "../contract.js" */

/** @type {Size} */
const SIZE = [640, 400];
const PREVIEW_AFTER_MS = 120; // so that quick taps are not held up
const TRIAL_AFTER_MS = 400;

/**
 * Does some work a moment after the last change of a legal box. Gives what went wrong, if anything.
 * @param {KeptBox} kept
 * @param {number} delay
 * @param {(signal: AbortSignal) => Promise<void>} work
 * @param {string} [also] another change that starts it anew
 */
function useSettled(kept, delay, work, also) {
  const [problem, setProblem] = useState(
    /** @type {import("../problem.js").Problem | null} */ (null),
  );
  useEffect(() => {
    setProblem(null);
    if (!kept.playable) return;
    const run = new AbortController();
    const report = (/** @type {unknown} */ error) =>
      run.signal.aborted || setProblem(asProblem(error));
    const timer = setTimeout(() => work(run.signal).catch(report), delay);
    return () => [clearTimeout(timer), run.abort()];
  }, [JSON.stringify(kept.box), also]);
  return problem && <Explanation problem={problem} />;
}

/** @param {{ kept: KeptBox, chapter: string }} props while the box is not legal, the last table fades */
export function Preview({ kept, chapter }) {
  const renderer = useMemo(() => new Renderer(), []);
  useEffect(() => () => renderer.release(), []);
  /** @param {AbortSignal} signal */
  const draw = async (signal) => {
    const [backdrop, items] = await ask("preview_box", { kept, chapter, size: SIZE });
    await renderer.prepare([...backdrop, ...items], STILL);
    if (signal.aborted) return;
    const zoom = Math.max(1, renderer.canvases[0].clientWidth / SIZE[0]);
    await renderer.reset(backdrop, SIZE, zoom, [t("animal-fox"), t("animal-rabbit")]);
    renderer.draw(poser(items, STILL)(0));
  };
  const trouble = useSettled(kept, PREVIEW_AFTER_MS, draw, chapter);
  const hold = useMemo(
    () => (/** @type {HTMLElement | null} */ holder) => holder?.append(...renderer.canvases),
    [],
  );
  return (
    <>
      <div
        class={kept.playable ? "preview" : "preview stale"}
        role="img"
        aria-label={t("board")}
        ref={hold}
      />
      {trouble}
    </>
  );
}

/** @param {{ kept: KeptBox }} props */
export function Findings({ kept }) {
  const contents = JSON.stringify(kept.box);
  const [known, setKnown] = useState({ of: "", done: 0, found: /** @type {Message[]} */ ([]) });
  const trouble = useSettled(kept, TRIAL_AFTER_MS, async (signal) => {
    const home = await readHome();
    for (let done = 0, found; done < 1 && !signal.aborted; ) {
      [done, found] = await ask("try_box", { game: kept.game, box: kept.box, home });
      if (!signal.aborted) setKnown({ of: contents, done, found });
    }
  });
  const { done, found } = known.of === contents ? known : { done: 0, found: [] };
  return (
    <section class="findings" data-test="findings">
      <h2>{t("box-plays")}</h2>
      {kept.playable ? trouble : <p>{t("box-mend-first")}</p>}
      {kept.playable && !trouble && done < 1 && (
        <progress value={done} aria-label={t("box-plays")} />
      )}
      {found.map((message) => (
        <p key={message[0]}>{tell(message)}</p>
      ))}
    </section>
  );
}
