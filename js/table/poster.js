// The table as it was last seen, without anybody's secrets, for the moment before it is laid.
import { poser, STILL } from "../render/poses.js";
import { keepPoster, readPoster } from "../store/posters.js";

/** @type {(table: import("./table.jsx").Table, id: string) => Promise<void>} */
export async function takePoster(table, id) {
  const { renderer } = table.board.player;
  const items = await table.ask("poster");
  await renderer.prepare(items, STILL);
  const picture = !table.signal.aborted && (await renderer.photograph(poser(items, STILL)(0)));
  if (picture) await keepPoster(id, picture);
}

/** @type {(id: string, signal: AbortSignal) => Promise<void>} it goes when the loading ends */
export async function showPoster(id, signal) {
  const picture = await readPoster(id);
  const isLoading = () => document.body.dataset.state === "loading" && !signal.aborted;
  if (!picture || !isLoading()) return;
  const { width, height } = picture;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  picture.close();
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
}
