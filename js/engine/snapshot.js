// Python's memory as it was just after a start, which spares the next one most of its work.
// Pyodide's API for this is private, so nothing depends on it, and any doubt means a plain start.
import { namespace, site } from "../site.js";
import { hasRiskyWasmGc } from "./support.js";

const CACHE = `${namespace}:snapshot`;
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
export async function readSnapshot() {
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    if (kept?.headers.get("build") !== build()) return;
    const memory = await kept.blob();
    if (kept.headers.get("bytes") === String(memory.size)) return memory;
  } catch {
    // There is none.
  }
}

/** @param {ArrayBuffer} memory */
export async function keepSnapshot(memory) {
  try {
    const headers = { build: build(), bytes: String(memory.byteLength) };
    await (await caches.open(CACHE)).put(KEY, new Response(memory, { headers }));
  } catch {
    // The next start is a plain one too.
  }
}
