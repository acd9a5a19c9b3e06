// The table as it was last seen, without anybody's secrets, for the moment before it is laid.
import { whenFree } from "../engine/client.js";
import { canReadBack } from "../render/canvas.js";
import { loadAhead } from "../render/images.js";
import { loadFont } from "../render/paint.js";
import { poser, STILL } from "../render/poses.js";
import { keepPoster, readPoster } from "../store/posters.js";
import { watched } from "./pace.js";

/**
 * Keeps a picture of a table. It is made in small steps between taps, and given up when a move is
 * made.
 * @param {import("./table.jsx").Table} table
 * @param {string} id
 * @param {AbortSignal} until
 */
export async function takePoster(table, id, until) {
  const { renderer } = table.board.player;
  const pause = () => whenFree().then(() => watched(0, until));
  await pause();
  if (!canReadBack()) return;
  const items = await table.ask("poster", {});
  await renderer.prepare(items, STILL);
  const poses = poser(items, STILL)(0);
  for (let done = 0; done < poses.length; done += 4) {
    renderer.warmUp(poses.slice(done, done + 4));
    await pause();
  }
  const photo = renderer.photograph(poses);
  if (!photo) return;
  /** @type {Blob | null} */
  const file = await new Promise((resolve) => photo.toBlob(resolve, "image/jpeg", 0.8));
  photo.width = 0;
  if (file) await keepPoster(id, file, renderer.pictures);
}

/**
 * Shows the picture of a game's table until the loading ends.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function showPoster(id, signal) {
  const kept = await readPoster(id);
  const isLoading = () => document.body.dataset.state === "loading" && !signal.aborted;
  if (!kept || !isLoading() || !canReadBack()) return; // a scrambled picture may be stored
  const { photo, pictures } = kept;
  const { width, height } = photo;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(photo, 0, 0);
  photo.close();
  const poster = Object.assign(document.createElement("div"), { className: "poster" });
  poster.ariaHidden = "true";
  poster.append(document.createElement("progress"), canvas);
  document.body.append(poster);
  const observer = new MutationObserver(() => {
    if (!isLoading()) remove();
  });
  const remove = () => {
    observer.disconnect();
    poster.remove();
    canvas.width = 0;
  };
  observer.observe(document.body, { attributeFilter: ["data-state"] });
  signal.addEventListener("abort", remove);
  await Promise.all([loadAhead(pictures), loadFont([])]);
}
