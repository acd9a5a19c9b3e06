import { progress, start } from "../engine/client.js";
import { h, icon, showScreen } from "../page/dom.js";
import { loadPictures } from "../page/pictures.js";
import { t } from "../page/words.js";

const UNNOTICED_MS = 120;

/**
 * Waits for Python and the games' pictures, behind a progress bar if that takes a while.
 * @param {AbortSignal} signal
 */
export async function loadEngine(signal) {
  const bar = h("progress", { max: progress.total, "aria-label": t("loading") });
  const bytes = h("p", { class: "small" });
  const update = () => {
    const { loaded, total } = progress;
    const megabytes = (/** @type {number} */ count) => Math.round(count / 1e5) / 10;
    bar.value = loaded;
    bytes.textContent =
      loaded < total
        ? t("loading-bytes", { loaded: megabytes(loaded), total: megabytes(total) })
        : t("loading-start");
  };
  const timer = setTimeout(() => {
    if (signal.aborted) return;
    update();
    const title = h("h1", {}, t("loading"));
    showScreen(
      h("section", { class: "notice card" }, icon("shell/logo", "hero"), title, bar, bytes),
      "loading",
    );
  }, UNNOTICED_MS);
  progress.addEventListener("progress", update);
  try {
    await Promise.all([start(), loadPictures("table")]);
  } finally {
    clearTimeout(timer);
    progress.removeEventListener("progress", update);
  }
  signal.throwIfAborted();
}
