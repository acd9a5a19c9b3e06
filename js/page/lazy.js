// What the menu does without: it is fetched behind it, or when it is first needed.
import { download } from "../offline/download.js";
import { loadPictures } from "./pictures.js";
import { loadMoreWords } from "./words.js";

/** The pictures and words of everything beyond the menu and set-up. */
export const loadTheRest = () => Promise.all([loadPictures("table"), loadMoreWords()]);

/**
 * A script that is imported lazily. A browser remembers a failed import, so it is downloaded first.
 * @template Module
 * @param {string} name of its file, without an ending
 * @param {() => Promise<Module>} load as in `() => import("./name.js")`
 */
export async function loadPart(name, load) {
  await Promise.all([download(`part-${name}`), loadTheRest()]);
  return load();
}
