// A swipe or a drag plays the move that a tap would.
import { contains, nearest } from "./geometry.js";

/** @import { Point, Target } from "../contract.js" */

const MEANT = 24; // a shorter way is a tap that slid

/**
 * @param {PointerEvent} press
 * @param {object} board
 * @param {import("./player.js").Player} board.player
 * @param {Target | undefined} board.pressed
 * @param {Target[]} board.targets
 * @param {(x: number, y: number) => Point} board.inScene
 * @param {(target: Target) => void} board.onDrop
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
    const [across, down] = [point[0] - start[0], point[1] - start[1]];
    const far = Math.hypot(across, down) > MEANT;
    moved ||= Math.hypot(across, down) > MEANT / 3;
    if (type === "pointermove") return moved && carried && player.hold(carried, across, down);
    following.abort();
    player.letGo();
    const under = targets.filter(({ box }) => contains(box, point, MEANT / 2));
    const chosen = pressed?.drag ? pressed : nearest(under, point);
    if (type === "pointerup" && far && chosen) onDrop(chosen);
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, follow, { signal: following.signal });
  }
}
