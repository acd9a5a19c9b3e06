// A swipe or a drag plays the move that a tap would. Outside a game, it moves a thing for good.
// Each finger has a drag of its own, which ends with a drop, or else changes nothing.
import { centreOf, contains, nearest } from "./geometry.js";

/** @import { Point, Target } from "../contract.js" */
/** @import { Player } from "./player.js" */
/** @typedef {Target & { moved?: Point, droppedOn?: string }} Dragged */

const MEANT = 24; // a shorter way is a tap that slid
const KEY_STEP = 40;

/** @type {Set<string>} the items that some finger has, and no other can take */
const inHand = new Set();

/**
 * @param {PointerEvent} press
 * @param {object} board
 * @param {Player} board.player
 * @param {Target | undefined} board.pressed
 * @param {() => Target[]} board.targets
 * @param {(x: number, y: number) => Point} board.inScene
 * @param {(id: string, how: "takes" | "lit", isOn: boolean) => void} board.mark
 * @param {AbortSignal} board.until when the screen is turned or left, the drag is given up
 * @param {(target: Dragged) => boolean} board.onDrop gives whether it keeps hold of the item
 */
export function followDrag(press, { player, pressed, targets, inScene, mark, until, onDrop }) {
  const start = inScene(press.clientX, press.clientY);
  const piece = player.items.find(({ drag, box }) => drag === "onto" && contains(box, start, 6));
  const carried = pressed?.drag ? pressed.drag === "away" && pressed.id : piece?.id;
  if ((!pressed?.drag && !piece) || (carried && inHand.has(carried))) return;
  if (carried) inHand.add(carried);
  const following = new AbortController();
  let hasMoved = false;
  /** @type {Target | undefined} that would take it */
  let lit;

  /** @param {Target} [target] */
  const lightUp = (target) => {
    if (lit) mark(lit.id, "lit", false);
    if (target) mark(target.id, "lit", true);
    lit = target;
  };
  /** @param {boolean} isOn so that she can see what to try */
  const showTakers = (isOn) => {
    for (const id of pressed?.onto ?? []) mark(id, "takes", isOn);
  };
  /** @param {Point} finger */
  const takerAt = (finger) => {
    const under = targets().filter(({ box }) => contains(box, finger, MEANT / 2));
    const takers = under.filter(({ id }) => !pressed?.drag || pressed.onto.includes(id));
    return nearest(takers, finger);
  };
  const end = (isKept = false) => {
    following.abort();
    lightUp();
    showTakers(false);
    if (!carried) return;
    inHand.delete(carried);
    if (!isKept) player.letGo(carried);
  };
  /** @param {PointerEvent} event */
  const follow = ({ type, pointerId, clientX, clientY }) => {
    if (pointerId !== press.pointerId) return;
    const finger = inScene(clientX, clientY);
    const across = finger[0] - start[0];
    const down = finger[1] - start[1];
    const isMeant = Math.hypot(across, down) > MEANT;
    if (!hasMoved && Math.hypot(across, down) > MEANT / 3) {
      hasMoved = true;
      showTakers(true);
    }
    lightUp(isMeant ? takerAt(finger) : undefined);
    if (type === "pointermove") return hasMoved && carried && player.hold(carried, across, down);
    const chosen = type === "pointerup" && isMeant && (pressed?.drag ? pressed : lit);
    end(chosen ? onDrop({ ...chosen, moved: [across, down], droppedOn: lit?.id }) : false);
  };
  const { signal } = following;
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, follow, { signal });
  }
  until.addEventListener("abort", () => end(), { signal });
  document.addEventListener("visibilitychange", () => end(), { signal });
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
  player.letGo(id);
}
