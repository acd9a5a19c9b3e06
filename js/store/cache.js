// Cache Storage, for what only makes things quicker.
import { namespace } from "../site.js";

/** @type {<T>(name: string, work: (cache: Cache) => Promise<T>) => Promise<T | undefined>} a failure gives nothing */
export async function withCache(name, work) {
  try {
    return await work(await caches.open(`${namespace}:${name}`));
  } catch {
    return undefined;
  }
}
