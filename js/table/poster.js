// The table as it was last seen, without anybody's secrets, for the moment before it is laid.
import { whenFree } from "../engine/client.js";
import { canReadBack } from "../render/canvas.js";
import { loadAhead } from "../render/images.js";
import { loadFont } from "../render/paint.js";
import { poser, STILL } from "../render/poses.js";
import { keepPoster, readPoster } from "../store/posters.js";
import { watched } from "./pace.js";

/**
 * In small steps, each between taps, and given up when a move is made.
 * @type {(table: import("./table.jsx").Table, id: string, until: AbortSignal) => Promise<void>}
 */
export async function takePoster(table, id, until) {
  const { renderer } = table.board.player;
  const pause = () => whenFree().then(() => watched(0, until));
  await pause();
  if (!canReadBack()) return;
  const items = await table.ask("poster");
  await renderer.prepare(items, STILL);
  const poses = poser(items, STILL)(0);
  for (let done = 0; done < poses.length; done += 4) {
    renderer.warmUp(poses.slice(done, done + 4));
    await pause();
  }
  const photo = await renderer.photograph(poses);
  if (photo) await keepPoster(id, photo, renderer.pictures);
}

/** @type {(id: string, signal: AbortSignal) => Promise<void>} it goes when the loading ends */
export async function showPoster(id, signal) {
  const kept = await readPoster(id);
  const isLoading = () => document.body.dataset.state === "loading" && !signal.aborted;
  if (!kept || !isLoading() || !canReadBack()) return; // an earlier release kept the noise
  const { photo, pictures } = kept;
  const { width, height } = photo;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(photo, 0, 0);
  photo.close();
  const poster = Object.assign(document.createElement("div"), { className: "poster" });
  poster.ariaHidden = "true";
  poster.append(document.createElement("progress"), canvas);
  document.body.append(poster);
  const observer = new MutationObserver(() => isLoading() || [observer.disconnect(), remove()]);
  const remove = () => [poster.remove(), Object.assign(canvas, { width: 0 })];
  observer.observe(document.body, { attributeFilter: ["data-state"] });
  signal.addEventListener("abort", remove);
  await Promise.all([loadAhead(pictures), loadFont([])]);
}
