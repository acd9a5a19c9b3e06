// Points that are dragged about, and joined by tapping one and then another.
import { useRef, useState } from "preact/hooks";
import { Button } from "../page/controls.jsx";
import { focus } from "../page/screen.js";
import { describe, t, tell } from "../page/words.js";

/** @import { Graph, Point } from "../contract.js" */

const LEAST_DRAG = 8; // pixels
const NUDGE = 0.02;
/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: [-NUDGE, 0],
  ArrowRight: [NUDGE, 0],
  ArrowUp: [0, -NUDGE],
  ArrowDown: [0, NUDGE],
};

/** @param {{ field: Graph, edit: import("./editor.jsx").Editing }} props */
export function Points({ field: { key, points, paths, names, places = [], marked, least }, edit }) {
  const area = useRef(/** @type {HTMLDivElement | null} */ (null));
  const grip = useRef({ at: -1, x: 0, y: 0, moved: false });
  const [picked, pick] = useState(-1);
  const [held, hold] = useState(/** @type {{ at: number, point: Point } | null} */ (null));
  const chosen = picked < points.length ? picked : -1;
  const shown = points.map((point, at) => (held?.at === at ? held.point : point));

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top, width } = area.current?.getBoundingClientRect() ?? new DOMRect();
    /** @param {number} length */
    const share = (length) => Math.min(1, Math.max(0, length / width));
    return [share(clientX - left), share(clientY - top)];
  };
  /**
   * @param {import("preact").TargetedPointerEvent<HTMLElement>} event
   * @param {number} at
   */
  const take = ({ currentTarget, pointerId, clientX: x, clientY: y, isPrimary, button }, at) => {
    if (!isPrimary || button) return;
    currentTarget.setPointerCapture(pointerId);
    grip.current = { at, x, y, moved: false };
  };
  /** @param {PointerEvent} event */
  const drag = (event) => {
    const { at, x, y } = grip.current;
    if (at < 0 || !event.isPrimary) return;
    grip.current.moved ||= Math.hypot(event.clientX - x, event.clientY - y) > LEAST_DRAG;
    if (grip.current.moved) hold({ at, point: pointOf(event) });
  };
  /** @param {PointerEvent} event */
  const drop = async (event) => {
    const { at, moved } = grip.current;
    if (at < 0 || !event.isPrimary) return;
    grip.current.at = -1;
    if (moved && event.type === "pointerup") await edit(key, "move", at, ...pointOf(event));
    hold(null);
  };
  /**
   * @param {MouseEvent} event
   * @param {number} at
   */
  const tap = ({ detail: byPointer }, at) => {
    if (byPointer && grip.current.moved) return; // a browser may make a click of a drag
    if (chosen >= 0 && chosen !== at) edit(key, "join", chosen, at);
    pick(chosen < 0 ? at : -1);
  };
  /** @param {MouseEvent} event for those who cannot drag */
  const moveHere = (event) => {
    if (chosen < 0 || (event.target instanceof Element && event.target.closest("button"))) return;
    edit(key, "move", chosen, ...pointOf(event));
    pick(-1);
  };
  /** @param {number} at */
  const remove = async (at) => {
    pick(-1);
    await edit(key, "remove", at);
    focus(area.current?.querySelectorAll("button")[Math.max(0, at - 1)]);
  };
  /**
   * @param {KeyboardEvent} event
   * @param {number} at
   */
  const press = (event, at) => {
    if (event.key in ARROWS) edit(key, "nudge", at, ...ARROWS[event.key]);
    else if (event.key === "Delete" || event.key === "Backspace") remove(at);
    else if (event.key === "Escape") pick(-1);
    else return;
    event.preventDefault();
  };
  return (
    <>
      {/* biome-ignore lint/a11y: the arrow keys on a point do the same */}
      <div class="points" onClick={moveHere}>
        <div ref={area}>
          <svg viewBox="0 0 1 1" aria-hidden="true">
            <path d={paths.map(([one, other]) => `M${shown[one]}L${shown[other]}`).join("")} />
          </svg>
          {shown.map(([across, down], at) => (
            <button
              key={at}
              type="button"
              class={marked.includes(at) ? "round marked" : "round"}
              style={{ left: `${100 * across}%`, top: `${100 * down}%` }}
              aria-label={describe([names[at], places[at]])}
              aria-pressed={at === chosen}
              data-point={at}
              onPointerDown={(event) => take(event, at)}
              onPointerMove={drag}
              onPointerUp={drop}
              onPointerCancel={drop}
              onClick={(event) => tap(event, at)}
              onKeyDown={(event) => press(event, at)}
            >
              {at}
            </button>
          ))}
        </div>
      </div>
      <p class="small">{t("box-point-keys")}</p>
      {chosen >= 0 && points.length > least && (
        <Button
          picture="shell/bin"
          text={t("box-remove", { name: tell(names[chosen]) })}
          onClick={() => remove(chosen)}
        />
      )}
    </>
  );
}
