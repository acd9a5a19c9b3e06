// Makes each touch that a small child means as a tap count, once, anywhere on the page.
// Browsers send no click while another finger is down, nor after a slide, so this does.

const TAPPABLE = "button, .key";
const DOUBLE_TAP_MS = 400; // from one release to the next press
const NEAR = 40; // the second half of a double tap lands near the first, not on it
const SLACK = 12; // a finger may roll this far off its button

/** @typedef {{ time: number, x: number, y: number }} Spot */
/** @type {Map<number, { button: HTMLElement, began: Spot, box: DOMRect, zoom: number }>} */
const presses = new Map();
/** @type {Spot} the last touch that was taken for a tap */
let counted = { time: -Infinity, x: 0, y: 0 };
/** Where and when any pointer last went down or up. */
export const lastTap = { pressed: 0, time: -Infinity, x: 0, y: 0, byMouse: false };

const zoom = () => window.visualViewport?.scale ?? 1;

/** @type {(first: Spot, second: Spot) => boolean} */
export const isDoubleTap = (first, second) =>
  second.time - first.time < DOUBLE_TAP_MS &&
  Math.hypot(second.x - first.x, second.y - first.y) < NEAR;

/** @returns {number} how long until a tap can no longer be the second half of the last one */
export const doubleTapTimeLeft = () => lastTap.time + DOUBLE_TAP_MS - performance.now();

/** @param {TouchEvent} event */
function press({ changedTouches, timeStamp: time }) {
  document.body.toggleAttribute("data-touched", true);
  for (const { identifier, target, clientX: x, clientY: y } of changedTouches) {
    const button = target instanceof Element && target.closest(TAPPABLE);
    presses.delete(identifier); // the end of a touch on a removed button never gets here
    if (!(button instanceof HTMLElement)) continue;
    const box = button.getBoundingClientRect();
    presses.set(identifier, { button, began: { time, x, y }, box, zoom: zoom() });
  }
}

/** @param {TouchEvent} event */
function release(event) {
  for (const { identifier, clientX: x, clientY: y } of event.changedTouches) {
    const pressed = presses.get(identifier);
    presses.delete(identifier);
    if (!pressed || event.type === "touchcancel") continue;
    if (event.cancelable) event.preventDefault(); // the browser's own click
    const { button, began, box } = pressed;
    const { left, right, top, bottom } = button.getBoundingClientRect();
    const inside = x > left - SLACK && x < right + SLACK && y > top - SLACK && y < bottom + SLACK;
    const scrolled =
      Math.hypot(left - box.left, top - box.top) > SLACK / 2 || zoom() !== pressed.zoom;
    const rested = began.time < counted.time; // another finger has tapped in the meantime
    const doubled = isDoubleTap(counted, began) && !button.closest("[data-repeats]");
    if (!inside || scrolled || rested || doubled) continue;
    counted = { time: event.timeStamp, x, y };
    lastTap.pressed = began.time;
    (button.querySelector("input") ?? button).focus({ preventScroll: true });
    button.click();
  }
}

/** @param {PointerEvent} event */
function notePointer({ type, timeStamp: time, clientX: x, clientY: y, pointerType }) {
  if (type === "pointerdown") lastTap.pressed = time;
  else Object.assign(lastTap, { time, x, y, byMouse: pointerType === "mouse" });
}

/** @param {KeyboardEvent} event */
function noteKey({ timeStamp }) {
  lastTap.pressed = timeStamp;
  document.body.toggleAttribute("data-touched", false);
}

/** @param {MouseEvent} click a mouse counts its own */
function dropSecondClick(click) {
  const button = click.target instanceof Element && click.target.closest("button");
  if (click.detail < 2 || !button || button.closest("[data-repeats]")) return;
  click.stopPropagation();
  click.preventDefault();
}

/**
 * For what a browser allows only inside the handler of a real tap or key.
 * @type {(listener: (event: Event) => void, signal?: AbortSignal) => void}
 */
export function onGesture(listener, signal) {
  for (const type of ["touchend", "click", "keyup"]) {
    addEventListener(type, (event) => event.isTrusted && listener(event), {
      capture: true,
      signal,
    });
  }
}

export function watchTaps() {
  addEventListener("touchstart", press, { capture: true, passive: true });
  addEventListener("touchend", release, { capture: true, passive: false });
  addEventListener("touchcancel", release, true);
  addEventListener("pointerdown", notePointer, true);
  addEventListener("pointerup", notePointer, true);
  addEventListener("click", dropSecondClick, true);
  addEventListener("keydown", noteKey, true);
}
