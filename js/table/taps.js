// Tells a meant tap from the second half of a double tap, or from a finger that was already down.
import { isInstant } from "./pace.js";

const DOUBLE_TAP_MS = 400;
const CLICK_AFTER_RELEASE_MS = 100;

const press = { began: 0, ended: 0, x: 0, y: 0, byMouse: false };

document.addEventListener("pointerdown", (event) => (press.began = event.timeStamp), true);
document.addEventListener(
  "pointerup",
  ({ timeStamp, clientX, clientY, pointerType }) => {
    Object.assign(press, {
      ended: timeStamp,
      x: clientX,
      y: clientY,
      byMouse: pointerType === "mouse",
    });
  },
  true,
);

/**
 * How long to wait before offering buttons, if one would appear right under the last tap.
 * @param {(x: number, y: number) => boolean} isOffered
 */
export function doubleTapDelay(isOffered) {
  const left = press.ended + DOUBLE_TAP_MS - performance.now();
  // A mouse counts its clicks, so where there are to be no pauses that count is enough.
  if (!press.ended || left <= 0 || (press.byMouse && isInstant())) return 0;
  return isOffered(press.x, press.y) ? left : 0;
}

/**
 * @param {MouseEvent} click
 * @param {number} offeredAt
 */
export function isMeant(click, offeredAt) {
  if (!click.detail) return true; // the keyboard
  if (click.detail > 1 && press.byMouse) return false;
  const fromPress = click.timeStamp - press.ended < CLICK_AFTER_RELEASE_MS;
  return !(fromPress && press.began < offeredAt && press.ended > offeredAt);
}
