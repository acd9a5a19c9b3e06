// Makes each touch that a small child means as a tap count, once, anywhere on the page.
// Browsers send no click while another finger is down, nor after a slide, so this does.
import { setting } from "../store/settings.js";

const TAPPABLE = "button, .key";
const DOUBLE_TAP_MS = 400; // from one release to the next press
const NEAR = 40; // the second half of a double tap lands near the first, not on it
const SLACK = 12; // a finger may roll this far off its button
const LINGER_MS = 100; // a frame only to let go of the pressed look would hold the answer up
const RUN_MS = 600; // taps that are less far apart are one run
const SEEN_MS = 450;
const RECENT_MS = 3000; // after that, nobody is tapping away
const RESTING_MS = 700; // a finger that has been down longer is only holding the screen

/** @typedef {{ time: number, x: number, y: number }} Spot */
/** @type {Map<number, { button: HTMLElement, began: Spot, box: DOMRect, zoom: number }>} */
const presses = new Map();
/** @type {Spot} the last touch that was taken for a tap */
let counted = { time: -Infinity, x: 0, y: 0 };
/** Where and when any pointer last went down or up. */
export const lastTap = { pressed: 0, down: -Infinity, time: -Infinity, x: 0, y: 0, byMouse: false };

const zoom = () => window.visualViewport?.scale ?? 1;

/**
 * Whether a finger is on a box, or has only just rolled off it.
 * @param {DOMRect} box
 * @param {number} x
 * @param {number} y
 * @returns {boolean}
 */
const isOn = ({ left, right, top, bottom }, x, y) =>
  x > left - SLACK && x < right + SLACK && y > top - SLACK && y < bottom + SLACK;

/**
 * @param {Spot} first
 * @param {Spot} second
 * @returns {boolean}
 */
const isDoubleTap = (first, second) =>
  second.time - first.time < DOUBLE_TAP_MS &&
  Math.hypot(second.x - first.x, second.y - first.y) < NEAR;

/** @returns {number} how long until a tap can no longer be the second half of the last one */
export const doubleTapTimeLeft = () => lastTap.time + DOUBLE_TAP_MS - performance.now();

const runTimeLeft = () => lastTap.down + RUN_MS - performance.now();

/** @param {number} [until] it settles when no tap has begun for a while, or at this time */
export async function betweenTaps(until = Infinity) {
  const timeLeft = () => Math.min(runTimeLeft(), until - performance.now());
  while (timeLeft() > 0) await new Promise((resolve) => setTimeout(resolve, timeLeft()));
}

/** @param {Element} element it has just appeared, and takes no tap until it can have been seen */
export function guardUntilSeen(element) {
  if (setting("pace") === "instant" || performance.now() - lastTap.down > RECENT_MS) return;
  const until = String(performance.now());
  element.setAttribute("data-guarded", until);
  setTimeout(() => {
    if (element.getAttribute("data-guarded") === until) element.removeAttribute("data-guarded");
  }, SEEN_MS);
}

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
    const now = button.getBoundingClientRect();
    const scrolled =
      Math.hypot(now.x - box.x, now.y - box.y) > SLACK / 2 || zoom() !== pressed.zoom;
    const rested = began.time < counted.time && event.timeStamp - began.time > RESTING_MS;
    const doubled = isDoubleTap(counted, began) && !button.closest("[data-repeats]");
    if (!isOn(now, x, y) || scrolled || rested || doubled) continue;
    counted = { time: event.timeStamp, x, y };
    lastTap.pressed = began.time;
    (button.querySelector("input") ?? button).focus({ preventScroll: true });
    button.click();
  }
}

/** @param {PointerEvent} event */
function noteRelease({ timeStamp: time, clientX: x, clientY: y, pointerType }) {
  Object.assign(lastTap, { time, x, y, byMouse: pointerType === "mouse" });
}

/** @param {PointerEvent} press a browser's own `:active` comes late after a touch, or not at all */
function showPressed({ target, pointerId, timeStamp }) {
  lastTap.pressed = timeStamp;
  lastTap.down = performance.now();
  const button = target instanceof Element && target.closest(`${TAPPABLE}, a, summary`);
  if (!button) return;
  const box = button.getBoundingClientRect();
  const following = new AbortController();
  /** @param {PointerEvent} event */
  const follow = ({ type, pointerId: id, clientX, clientY }) => {
    if (id !== pointerId) return;
    button.toggleAttribute("data-pressed", type !== "pointercancel" && isOn(box, clientX, clientY));
    if (type === "pointermove") return;
    following.abort();
    setTimeout(() => button.removeAttribute("data-pressed"), LINGER_MS);
  };
  button.toggleAttribute("data-pressed", true);
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, follow, { capture: true, signal: following.signal });
  }
}

/** @type {Set<string>} */
const heldKeys = new Set();

/** @param {KeyboardEvent} event a key or a switch that is held presses one button, once */
function noteKey(event) {
  const isInText = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (event.key === "Enter" || (event.key === " " && !isInText)) {
    if (event.repeat || heldKeys.has(event.key)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (event.isTrusted) heldKeys.add(event.key);
  }
  lastTap.pressed = event.timeStamp;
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
 * @param {(event: Event) => void} listener
 * @param {AbortSignal} [signal]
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
  addEventListener("pointerdown", showPressed, true);
  addEventListener("pointerup", noteRelease, true);
  addEventListener("click", dropSecondClick, true);
  addEventListener("keydown", noteKey, true);
  window.addEventListener("keyup", ({ key }) => heldKeys.delete(key), true);
  addEventListener("blur", () => heldKeys.clear());
  window.visualViewport?.addEventListener("resize", () => {
    document.body.toggleAttribute("data-zoomed", zoom() > 1.01);
  });
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  new MutationObserver(() => guardUntilSeen(main)).observe(main, { childList: true });
}
