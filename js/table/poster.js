// The table as it was last seen, without anybody's secrets, for the moment before it is laid.
import { loadPictures } from "../page/pictures.js";
import { loadImages } from "../render/images.js";
import { loadFont } from "../render/paint.js";
import { poser, STILL } from "../render/poses.js";
import { keepPoster, readPoster } from "../store/posters.js";

/** @type {(table: import("./table.jsx").Table, id: string) => Promise<void>} */
export async function takePoster(table, id) {
  const { renderer } = table.board.player;
  const items = await table.ask("poster");
  await renderer.prepare(items, STILL);
  const photo = !table.signal.aborted && (await renderer.photograph(poser(items, STILL)(0)));
  if (photo) await keepPoster(id, photo, renderer.pictures);
}

/** @type {(id: string, signal: AbortSignal) => Promise<void>} it goes when the loading ends */
export async function showPoster(id, signal) {
  const kept = await readPoster(id);
  const isLoading = () => document.body.dataset.state === "loading" && !signal.aborted;
  if (!kept || !isLoading()) return;
  const { photo, pictures } = kept;
  const { width, height } = photo;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(photo, 0, 0);
  photo.close();
  const poster = Object.assign(document.createElement("div"), { className: "poster" });
  poster.ariaHidden = "true";
  poster.append(document.createElement("progress"), canvas);
  document.body.append(poster);
  const remove = () => {
    if (isLoading()) return;
    observer.disconnect();
    poster.remove();
    canvas.width = 0;
  };
  const observer = new MutationObserver(remove);
  observer.observe(document.body, { attributeFilter: ["data-state"] });
  signal.addEventListener("abort", remove);
  // The table will need the same. If one is missing, it is for the table to say so.
  await loadPictures("table")
    .then(() => Promise.all([loadImages(pictures.map((picture) => ({ picture }))), loadFont([])]))
    .catch(() => {});
}
