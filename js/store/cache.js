// Cache Storage, which may be blocked or full. The cache without a name holds the site's files.
import { namespace } from "../site.js";

/** @type {<T>(name: string, work: (cache: Cache) => Promise<T>) => Promise<T | undefined>} a failure gives nothing */
export async function withCache(name, work) {
  try {
    return await work(await caches.open(name ? `${namespace}:${name}` : namespace));
  } catch {
    return undefined;
  }
}
