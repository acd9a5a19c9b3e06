// A picture of each unfinished game's table, to show while Python starts. Any may be missing.
import { withCache } from "./cache.js";

const CACHE = "posters";

/** @param {string} id */
const keyOf = (id) => `poster/${encodeURIComponent(id)}`;

/**
 * Stores a table's picture, with the names of the pictures that it is made of.
 * @param {string} id
 * @param {Blob} photo
 * @param {string[]} pictures
 */
export const keepPoster = (id, photo, pictures) =>
  withCache(CACHE, (cache) =>
    cache.put(keyOf(id), new Response(photo, { headers: { pictures: pictures.join() } })),
  );

/** @param {string} id */
export const removePoster = (id) => withCache(CACHE, (cache) => cache.delete(keyOf(id)));

export const removePosters = () =>
  withCache(CACHE, async (cache) =>
    Promise.all((await cache.keys()).map((key) => cache.delete(key))),
  );

/** @param {string} id */
export const readPoster = (id) =>
  withCache(CACHE, async (cache) => {
    const kept = await cache.match(keyOf(id));
    const pictures = kept?.headers.get("pictures")?.split(",") ?? [];
    return kept && { photo: await createImageBitmap(await kept.blob()), pictures };
  });
