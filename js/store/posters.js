// A picture of each unfinished game's table, to show while Python starts. Any may be missing.
import { namespace } from "../site.js";

/** @type {<T>(work: (cache: Cache) => Promise<T>) => Promise<T | undefined>} */
async function withCache(work) {
  try {
    return await work(await caches.open(`${namespace}:posters`));
  } catch {
    return undefined;
  }
}

/** @param {string} id */
const keyOf = (id) => `poster/${encodeURIComponent(id)}`;

/** @type {(id: string, picture: Blob) => Promise<void>} */
export const keepPoster = (id, picture) =>
  withCache((cache) => cache.put(keyOf(id), new Response(picture)));

/** @param {string} id */
export const removePoster = (id) => withCache((cache) => cache.delete(keyOf(id)));

/** @param {string} id */
export const readPoster = (id) =>
  withCache(async (cache) => {
    const picture = await (await cache.match(keyOf(id)))?.blob();
    return picture && createImageBitmap(picture);
  });
