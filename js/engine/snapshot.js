// Python's memory as it was just after a start, which spares the next one most of its work.
// Pyodide's API for this is private, so nothing depends on it, and any doubt means a plain start.
import { site } from "../site.js";
import { withCache } from "../store/cache.js";
import { hasRiskyWasmGc } from "./support.js";

const CACHE = "snapshot";
const KEY = "snapshot";
const SPARE_BYTES = 500e6; // it must never crowd a saved game out

/** The memory points into these files, and at functions that depend on what the browser can do. */
const build = () =>
  encodeURI(`${Object.values(site.files).map(({ url }) => url)} ${navigator.userAgent}`);

/** @returns {Promise<boolean>} */
export async function wantsSnapshot() {
  const { quota = 0, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => {})) ?? {};
  return quota - usage > SPARE_BYTES && !hasRiskyWasmGc();
}

/** @returns {Promise<Blob | undefined>} only a whole one, of this build and browser */
export const readSnapshot = () =>
  withCache(CACHE, async (cache) => {
    const kept = await cache.match(KEY);
    if (kept?.headers.get("build") !== build()) return undefined;
    const memory = await kept.blob();
    return kept.headers.get("bytes") === String(memory.size) ? memory : undefined;
  });

/** @param {ArrayBuffer} memory */
export function keepSnapshot(memory) {
  const headers = { build: build(), bytes: String(memory.byteLength) };
  return withCache(CACHE, (cache) => cache.put(KEY, new Response(memory, { headers })));
}
