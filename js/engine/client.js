// The page's side of the worker: starts Python, asks it, and replaces it when it dies.
import { transfer, wrap } from "comlink";
import { download, STALL_MS } from "../offline/download.js";
import { storedAddress } from "../offline/install.js";
import { betweenTaps } from "../page/taps.js";
import { Problem } from "../problem.js";
import { namespace, site } from "../site.js";
import { keepSnapshot, readSnapshot, wantsSnapshot } from "./snapshot.js";
import { hasRiskyWasmGc, oldBrowser } from "./support.js";

/** @import { Remote } from "comlink" */
/** @import { Requests } from "../contract.js" */
/** @import { RuntimeFiles, WorkerApi } from "./worker.js" */
/** @typedef {{ remote: Remote<WorkerApi>, asked?: Promise<unknown>, life: AbortController }} Python */

/** @type {(keyof RuntimeFiles)[]} */
const FILES = ["wasm", "stdlib", "runtime", "loader", "lock", "python"];
const START_MS = 90_000; // for a slow phone to start Python, once every file is there
const AFTER_FIRST_SCENE_MS = 1500;
const ANSWER_MS = 10_000;
const ANSWER_MS_PER_LETTER = 0.1; // a long record takes long to check

/** Bytes of the runtime that have come, and in all. A "progress" event tells of a change. */
export const progress = Object.assign(new EventTarget(), {
  loaded: 0,
  total: FILES.reduce((sum, name) => sum + site.files[name].bytes, 0),
});

/** @type {Promise<Python> | undefined} */
let running;
let onStarted = () => {};
let starts = 0;

/** @param {() => void} listener told when Python first answers */
export function whenStarted(listener) {
  onStarted = listener;
}

/** Starts Python unless it is running. After a failure, the next call tries again. */
export function start() {
  running ??= launch().catch((error) => {
    running = undefined;
    throw error;
  });
  return running;
}

export const hasStarted = () => starts > 0;

/** Changes whenever Python has been replaced, and so has forgotten its table. */
export async function generation() {
  await alive();
  return starts;
}

/**
 * Asks once. Throws the problem "engine" if Python dies.
 * @template {keyof Requests} Method
 * @param {Method} method
 * @param {Parameters<Requests[Method]>[0]} given
 * @returns {Promise<ReturnType<Requests[Method]>>}
 */
export async function request(method, given) {
  const python = await alive();
  const text = JSON.stringify([method, given]);
  const limit = ANSWER_MS + text.length * ANSWER_MS_PER_LETTER;
  const work = python.remote.call(text);
  // The worker takes one request at a time, so the watch on this one begins when its turn does.
  const answer = Promise.resolve(python.asked).then(() => guard(python, work, limit));
  python.asked = answer.catch(() => {});
  const { value, error } = JSON.parse(await answer);
  if (error) throw new Problem(error.code, error.details, error.message);
  return value;
}

/**
 * Does some work, and does it once more if Python dies under it.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export const withRestart = (work) =>
  work().catch((error) => {
    if (error instanceof Problem && error.code === "engine") return work();
    throw error;
  });

/** @type {typeof request} for requests that need no table */
export const ask = (method, given) => withRestart(() => request(method, given));

/** Settles when Python has nothing else to answer, and nobody is tapping. */
export async function whenFree() {
  const python = await alive();
  const { asked } = python;
  await Promise.all([asked, betweenTaps()]);
  if (asked !== python.asked) await whenFree();
}

async function alive() {
  const known = start();
  const python = await known;
  if (!python.life.signal.aborted) return python;
  if (running === known) running = undefined;
  return start();
}

/**
 * A browser keeps the machine code of WebAssembly that it has fetched itself. But not every browser
 * lets a worker fetch while offline, and a Python that has died may have had a bad snapshot.
 */
async function launch() {
  const stored = !starts && (await storedAddress("wasm"));
  const python = await (stored ? launchWith(stored).catch(() => launchWith()) : launchWith());
  if (!starts++) onStarted();
  return python;
}

/**
 * Starts a worker. Without the address of the stored WebAssembly, it starts from the bytes.
 * @param {string} [wasm]
 * @returns {Promise<Python>}
 */
async function launchWith(wasm) {
  const worker = new Worker(site.files["worker.js"].url, { type: "module" });
  /** @type {Python} */
  const python = { remote: wrap(worker), life: new AbortController() };
  const bury = () => python.life.abort();
  python.life.signal.onabort = () => worker.terminate();
  worker.onerror = (event) => {
    event.preventDefault();
    bury();
  };
  const lock = `${namespace}:worker:${Math.random()}`;
  const greeting = python.remote.holdLock(lock);
  try {
    const [runtime, snapshot, wanted] = await Promise.all([
      downloadRuntime(wasm),
      wasm ? readSnapshot() : undefined,
      wantsSnapshot(),
    ]);
    const files = { ...runtime, snapshot };
    const locked = await guard(python, greeting, STALL_MS).catch(() => {
      throw new Problem("download", { file: site.files["worker.js"].url });
    });
    if (locked) navigator.locks.request(lock, bury);
    const buffers = Object.values(files).filter((file) => file instanceof ArrayBuffer);
    const starting = python.remote.start(
      transfer(files, buffers),
      hasRiskyWasmGc(),
      wanted && !snapshot,
      site.games.find(({ name }) => location.hash.includes(`game=${name}`))?.name,
    );
    const made = await guard(python, starting, START_MS);
    if (made) setTimeout(keepSnapshot, AFTER_FIRST_SCENE_MS, made);
  } catch (error) {
    bury();
    // Pyodide's scripts have been checked, so a browser that cannot parse them is too old.
    throw python.life.signal.reason?.name === "SyntaxError" ? oldBrowser() : error;
  }
  return python;
}

/**
 * Gives the files that Python needs, and tells of the progress.
 * @param {string} [wasm]
 * @returns {Promise<RuntimeFiles>}
 */
async function downloadRuntime(wasm) {
  const loaded = FILES.map((name) => (wasm && name === "wasm" ? site.files.wasm.bytes : 0));
  const entries = FILES.map(async (name, index) => {
    /** @param {number} bytes */
    const onProgress = (bytes) => {
      loaded[index] = bytes;
      progress.loaded = loaded.reduce((sum, part) => sum + part);
      progress.dispatchEvent(new Event("progress"));
    };
    return [name, (name === "wasm" && wasm) || (await download(name, onProgress))];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * Waits for the worker, but not for a dead or a silent one. Python cannot be trusted after an error
 * that the bridge did not expect, so that ends it too.
 * @template T
 * @param {Python} python
 * @param {Promise<T>} work
 * @param {number} limit in milliseconds
 * @returns {Promise<T>}
 */
function guard({ life }, work, limit) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Problem("engine", {}, String(life.signal.reason)));
    if (life.signal.aborted) return fail();
    life.signal.addEventListener("abort", fail);
    const timer = setTimeout(() => life.abort("Python did not answer"), limit);
    work
      .then(resolve, (cause) => life.abort(cause))
      .finally(() => {
        clearTimeout(timer);
        life.signal.removeEventListener("abort", fail);
      });
  });
}
