/**
 * Keeps the screen on, where the browser allows. The lock lapses whenever the page is hidden.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const release = () => lock?.release().catch(() => {});
  const acquire = async () => {
    if (document.hidden) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) release();
  };
  document.addEventListener("visibilitychange", acquire, { signal });
  signal.addEventListener("abort", release);
  acquire();
}
