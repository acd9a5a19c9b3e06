// The grown-ups' screens, which are fetched only when they are opened.

import { loadEngine } from "../game/loading.jsx";
import { holdGate, passGate } from "../household/gate.jsx";
import { goOn } from "../page/address.js";
import { loadPart } from "../page/lazy.js";
import { setState } from "../page/screen.js";

/** @import { Screen } from "../game/starting.js" */

export const loadWorkshop = () => loadPart("workshop", () => import("../workshop/workshop.js"));

/** @type {(load: () => Promise<Screen>) => Screen} */
export const lazily = (load) => async (route, signal) => {
  const [screen] = await Promise.all([load(), loadEngine(signal)]);
  signal.throwIfAborted();
  await screen(route, signal);
};

/** @type {(screen: Screen) => Screen} for any way to it, Back and a reload too */
export const behindGate = (screen) => async (route, signal) => {
  const isPassed = await passGate(() => signal.aborted || setState("menu"));
  signal.throwIfAborted();
  if (!isPassed) return goOn(signal, "", { replace: true });
  holdGate(true);
  setState("loading");
  await screen(route, signal);
};
