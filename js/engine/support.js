import { isIos } from "../page/platform.js";
import { Problem } from "../problem.js";

/** A module whose one function is an empty `try` block: Pyodide needs WebAssembly exceptions. */
const WITH_EXCEPTIONS = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11,
];

/** @returns {Problem | undefined} why this browser cannot run the games, if it cannot */
export function unsupported() {
  if (typeof WebAssembly !== "object") return new Problem("no-wasm");
  const modern =
    WebAssembly.validate(new Uint8Array(WITH_EXCEPTIONS)) &&
    "roundRect" in CanvasRenderingContext2D.prototype &&
    // Pyodide's `static {}` blocks cannot be tried without `eval`. They came to Safari with this.
    typeof CompressionStream === "function" &&
    typeof HTMLDialogElement === "function" &&
    hasModuleWorkers();
  return modern ? undefined : oldBrowser();
}

/** On an iPhone or iPad every browser is Safari underneath, so only a newer system helps. */
export const oldBrowser = () => new Problem(isIos() ? "old-ios" : "old-browser");

/** Safari 26 has the fault mended. */
export const hasRiskyWasmGc = () =>
  isIos() && !(Number(/Version\/(\d+)/.exec(navigator.userAgent)?.[1]) >= 26);

/** Only a browser that has them reads the `type` option; throwing there stops the worker. */
function hasModuleWorkers() {
  const read = new Error("read");
  try {
    const options = {
      /** @returns {never} */
      get type() {
        throw read;
      },
    };
    new Worker("", options).terminate();
  } catch (error) {
    return error === read;
  }
  return false;
}
