// The ways into the workshop.

import { loadEngine } from "../game/loading.jsx";
import { loadPart } from "../page/lazy.js";

export async function loadWorkshop() {
  const workshop = await loadPart("workshop", () => import("../workshop/workshop.js"));
  await workshop.loadStyles();
  return workshop;
}

/** @type {(name: "showEditor" | "showPrint") => import("../game/starting.js").Screen} */
export const inWorkshop = (name) => async (route, signal) => {
  const [workshop] = await Promise.all([loadWorkshop(), loadEngine(signal)]);
  signal.throwIfAborted();
  await workshop[name](route, signal);
};
