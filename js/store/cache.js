// Cache Storage, which may be blocked or full. The cache without a name holds the site's files.
import { namespace } from "../site.js";

/**
 * Does some work on a cache. A failure gives nothing.
 * @template T
 * @param {string} name
 * @param {(cache: Cache) => Promise<T>} work
 * @returns {Promise<T | undefined>}
 */
export async function withCache(name, work) {
  try {
    return await work(await caches.open(name ? `${namespace}:${name}` : namespace));
  } catch {
    return undefined;
  }
}
