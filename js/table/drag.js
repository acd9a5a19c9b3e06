// A swipe or a drag plays the move that a tap would. Outside a game, it moves a thing for good.
import { centreOf, contains, nearest } from "./geometry.js";

/** @import { Point, Target } from "../contract.js" */
/** @import { Player } from "./player.js" */
/** @typedef {Target & { moved?: Point }} Dragged */

const MEANT = 24; // a shorter way is a tap that slid
const KEY_STEP = 40;

/**
 * @param {PointerEvent} press
 * @param {object} board
 * @param {Player} board.player
 * @param {Target | undefined} board.pressed
 * @param {Target[]} board.targets
 * @param {(x: number, y: number) => Point} board.inScene
 * @param {(target: Dragged) => void} board.onDrop
 */
export function followDrag(press, { player, pressed, targets, inScene, onDrop }) {
  const start = inScene(press.clientX, press.clientY);
  const piece = player.items.find(({ drag, box }) => drag === "onto" && contains(box, start, 6));
  if (!pressed?.drag && !piece) return;
  const carried = pressed?.drag ? pressed.drag === "away" && pressed.id : piece?.id;
  const following = new AbortController();
  let moved = false;

  /** @param {PointerEvent} event */
  const follow = ({ type, pointerId, clientX, clientY }) => {
    if (pointerId !== press.pointerId) return;
    const point = inScene(clientX, clientY);
    const across = point[0] - start[0];
    const down = point[1] - start[1];
    const far = Math.hypot(across, down) > MEANT;
    moved ||= Math.hypot(across, down) > MEANT / 3;
    if (type === "pointermove") return moved && carried && player.hold(carried, across, down);
    following.abort();
    player.letGo();
    const under = targets.filter(({ box }) => contains(box, point, MEANT / 2));
    const chosen = pressed?.drag ? pressed : nearest(under, point);
    if (type === "pointerup" && far && chosen) onDrop({ ...chosen, moved: [across, down] });
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, follow, { signal: following.signal });
  }
}

/**
 * Gives the target that Shift and an arrow move, if there is one.
 * @param {KeyboardEvent} event
 * @param {Target[]} targets
 * @returns {Dragged | undefined}
 */
export function movedByKey({ key, shiftKey, target: button }, targets) {
  const { item } = /** @type {HTMLElement} */ (button).dataset;
  const target = targets.find(({ id, drag }) => id === item && drag === "away");
  if (!target || !shiftKey || !key.startsWith("Arrow")) return;
  const step = /Left|Up/.test(key) ? -KEY_STEP : KEY_STEP;
  return { ...target, moved: /Left|Right/.test(key) ? [step, 0] : [0, step] };
}

/**
 * Keeps an item where it was dropped, and gives its centre there.
 * @param {Player} player
 * @param {Dragged} target
 * @returns {Point}
 */
export function holdThere(player, { id, box, moved: [across, down] = [0, 0] }) {
  player.hold(id, across, down);
  const [x, y] = centreOf(box);
  return [x + across, y + down];
}

/**
 * Lets go of an item that the scene now has where it was dropped.
 * @param {Player} player
 * @param {string} id
 */
export function putDown(player, id) {
  player.hold(id, 0, 0);
  player.letGo();
}
