// The part of the address after `#`, and the browser's history.
import { Problem, quoted } from "../problem.js";
import { CHOICES, overrides } from "../store/settings.js";

/** @typedef {{ screen: string, subject: string, query: URLSearchParams }} Route */

/** Parameters that any address may carry, and that stay as the player moves about. */
const SHARED = /** @type {const} */ ([
  ["lang", "language", CHOICES.language.slice(1)],
  ["pace", "pace", [...CHOICES.pace, "instant"]],
]);

let visit = new AbortController();
/** The address of the screen on show. */
let visited = location.href;

/** Ends the visit to the last screen, and gives the signal that will end the visit to the next. */
export function beginVisit() {
  visit.abort();
  visit = new AbortController();
  visited = location.href;
  return visit.signal;
}

export const endVisit = () => visit.abort();

/** The signal of the screen on show, for a dialog over it. */
export const presentVisit = () => visit.signal;

/**
 * Whether a screen is still the one that the address names. A browser changes the address at once,
 * but sends `hashchange` only later, so the signal alone may not know yet.
 * @param {AbortSignal} signal
 */
function isPresent(signal) {
  if (location.href !== visited) endVisit();
  return !signal.aborted;
}

/**
 * Reads the address, and applies its language and pace.
 * @returns {Route}
 */
export function readAddress() {
  const hash = location.hash.replace(/%(25)*2F/gi, "/"); // as a redirect may have left it
  const [, path, search] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const [screen, ...rest] = path.replace(/\/$/, "").split("/");
  const query = new URLSearchParams(search);
  for (const [, setting] of SHARED) delete overrides[setting];
  for (const [name, setting, values] of SHARED) {
    const [value, again] = query.getAll(name);
    if (again !== undefined) throw new Problem("repeated", { value: quoted(name) });
    if (value !== undefined && !values.includes(value)) {
      const known = values.join(", ");
      throw new Problem("option-value", { option: name, value: quoted(value), known });
    }
    overrides[setting] = value;
    query.delete(name);
  }
  return { screen, subject: rest.join("/"), query };
}

/**
 * Gives the address of a screen, with the language and pace that the present address has.
 * @param {string} path
 * @param {Record<string, string>} [parameters]
 * @returns {string}
 */
function address(path, parameters) {
  const query = new URLSearchParams(parameters);
  for (const [name, setting] of SHARED) {
    if (overrides[setting]) query.set(name, overrides[setting]);
  }
  return `#/${path}${String(query) && `?${query}`}`;
}

/**
 * @param {string} path
 * @param {object} [given]
 * @param {Record<string, string>} [given.parameters]
 * @param {object} [given.state] for the next screen, and not for the address: names, say
 * @param {boolean} [given.replace] so that Back skips the present screen
 */
export function go(path, { parameters, state, replace } = {}) {
  if (location.href !== visited) return; // the newer address has yet to be shown
  history[replace || catching ? "replaceState" : "pushState"](state, "", address(path, parameters));
  catching = undefined;
  revisit();
}

/**
 * As `go`, for a screen that moves on by itself. A screen that was left goes nowhere.
 * @param {AbortSignal} signal of that screen
 * @param {Parameters<typeof go>} where
 */
export function goOn(signal, ...where) {
  if (isPresent(signal)) go(...where);
}

/**
 * Changes the address of a screen that stays. A screen that was left changes nothing.
 * @param {AbortSignal} signal of that screen
 * @param {string} [path]
 */
export function rename(signal, path = location.hash.slice(2).split("?")[0]) {
  if (!isPresent(signal)) return;
  history.replaceState(catching ? history.state : null, "", address(path));
  visited = location.href;
  if (catching) catching.at = location.href;
}

export function goBack() {
  history.go(catching ? -2 : -1);
}

/** Shows the present address afresh. */
export function revisit() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {() => void} listener told when there is another address to show */
export function watchAddress(listener) {
  window.addEventListener("hashchange", ({ oldURL }) => oldURL !== location.href && listener());
}

/**
 * Set on the entry that `catchBack` adds. The one below keeps its address if this one is renamed.
 * @type {{ at: string, below: string, onBack: () => boolean } | undefined}
 */
let catching;

/** @param {() => boolean} onBack gets the next Back, and says whether it had a use for it */
export function catchBack(onBack) {
  if (!catching) history.pushState(history.state, "");
  catching = { at: location.href, below: catching?.below ?? location.href, onBack };
}

addEventListener("popstate", () => {
  const caught = catching;
  catching = undefined;
  if (caught?.below === location.href) {
    history.replaceState(history.state, "", caught.at);
    if (!caught.onBack()) history.back();
  } else if (location.href !== visited) endVisit();
});
