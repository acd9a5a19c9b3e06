// How long things take. Time does not pass for a game that is hidden or behind a dialog.
import { dialogs } from "../page/dialog.js";
import { setting } from "../store/settings.js";

/** @import { Caption } from "../types.js" */

/** @type {Record<string, number>} */
const SLOWNESS = { slow: 1.5, normal: 1, fast: 0.55, instant: 0 };
/** @type {Record<string, number>} the look at a secret has its own setting, whatever the pace */
const LOOK_MS = { short: 1500, normal: 2800, long: 5000, tap: 0 };
const HOLD_MS = { brief: 200, normal: 900, long: 1900 };
const STUDY_LOOKS = 2.5;
const FOLLOW_MS = 450; // more, for a step that somebody else takes
const MOTION_MS = 450; // what an animation would have lasted
const THINK_MS = 500;
const SECOND_THOUGHTS_MS = 1800;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const isInstant = () => setting("pace") === "instant";
export const animationSlowness = () => (reducedMotion.matches ? 0 : SLOWNESS[setting("pace")]);

/** @param {Caption} caption */
const isLook = ({ hold }) => hold === "look" || hold === "study";

/** @param {Caption} caption */
export const waitsForTap = (caption) =>
  isLook(caption) && setting("look") === "tap" && !isInstant();

/**
 * @param {Caption} caption
 * @param {boolean} own it is about a person at this screen
 */
export function holdTime({ hold }, own) {
  if (isInstant()) return 0;
  const missedMotion = reducedMotion.matches ? MOTION_MS * SLOWNESS.slow : 0;
  if (hold === "look" || hold === "study") {
    return missedMotion + LOOK_MS[setting("look")] * (hold === "study" ? STUDY_LOOKS : 1);
  }
  return (missedMotion + HOLD_MS[hold] + (own ? 0 : FOLLOW_MS)) * SLOWNESS[setting("pace")];
}

/** @param {boolean} undoable a person has just done something that they may want back */
export function thinkTime(undoable) {
  if (isInstant()) return 0;
  return undoable ? SECOND_THOUGHTS_MS : THINK_MS * SLOWNESS[setting("pace")];
}

const isWatched = () => !document.hidden && !document.querySelector("dialog[open]");

/**
 * Calls back once the table has been in view for this long without a break.
 * @param {number} milliseconds
 * @param {() => void} done
 * @returns {() => void} cancels it
 */
export function afterWatching(milliseconds, done) {
  let timer = 0;
  // Even with no wait it yields, so that the page can paint and take input; a message does that
  // without a timer's least delay.
  const channel = milliseconds ? undefined : new MessageChannel();
  const finish = () => {
    if (!isWatched()) return;
    cancel();
    done();
  };
  const restart = () => {
    clearTimeout(timer);
    if (channel) channel.port2.postMessage(null);
    else timer = window.setTimeout(finish, milliseconds);
  };
  const cancel = () => {
    clearTimeout(timer);
    channel?.port1.close();
    dialogs.removeEventListener("change", restart);
    document.removeEventListener("visibilitychange", restart);
  };
  if (channel) channel.port1.onmessage = finish;
  dialogs.addEventListener("change", restart);
  document.addEventListener("visibilitychange", restart);
  restart();
  return cancel;
}
