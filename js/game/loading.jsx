import { progress, start } from "../engine/client.js";
import { Notice } from "../page/controls.jsx";
import { loadTheRest } from "../page/lazy.js";
import { refresh, showScreen } from "../page/screen.js";
import { t } from "../page/words.js";

const UNNOTICED_MS = 120;

/** @param {number} bytes */
const megabytes = (bytes) => Math.round(bytes / 1e5) / 10;

function loading() {
  const { loaded, total } = progress;
  const bytes = { loaded: megabytes(loaded), total: megabytes(total) };
  return (
    <Notice picture="shell/logo" title={t("loading")}>
      <progress max={total} value={loaded} aria-label={t("loading")} />
      <p class="small">{loaded < total ? t("loading-bytes", bytes) : t("loading-start")}</p>
    </Notice>
  );
}

/** @param {AbortSignal} signal waits for Python and the pictures, behind a bar if that is slow */
export async function loadEngine(signal) {
  const timer = setTimeout(() => {
    if (signal.aborted) return;
    showScreen("loading", loading);
    progress.addEventListener("progress", refresh);
  }, UNNOTICED_MS);
  try {
    await Promise.all([start(), loadTheRest()]);
  } finally {
    clearTimeout(timer);
    progress.removeEventListener("progress", refresh);
  }
  signal.throwIfAborted();
}
