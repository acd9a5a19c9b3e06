import { onGesture } from "../page/taps.js";

/**
 * Keeps the screen on, where the browser allows. The lock lapses whenever the page is hidden, and
 * Safari gives the first one only just after a tap.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const release = () => lock?.release().catch(() => {});
  const acquire = async () => {
    if (document.hidden || (lock && !lock.released)) return;
    const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (!granted) return;
    release(); // two requests may have been under way
    lock = granted;
    if (signal.aborted) release();
  };
  document.addEventListener("visibilitychange", acquire, { signal });
  onGesture(acquire, signal);
  signal.addEventListener("abort", release);
  acquire();
}
