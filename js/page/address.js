// The part of the address after `#`, and the browser's history.
import { Problem, quoted } from "../problem.js";
import { CHOICES, overrides } from "../store/settings.js";

/** @typedef {{ screen: string, subject: string, query: URLSearchParams }} Route */

/** Parameters that any address may carry, and that stay as the player moves about. */
const SHARED = /** @type {const} */ ([
  ["lang", "language", CHOICES.language.slice(1)],
  ["pace", "pace", [...CHOICES.pace, "instant"]],
]);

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

/** @type {(path: string, parameters?: Record<string, string>) => string} */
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
  history[replace || catching ? "replaceState" : "pushState"](state, "", address(path, parameters));
  catching = undefined;
  revisit();
}

/** @param {string} path the address changes, and the screen stays */
export function rename(path = location.hash.slice(2).split("?")[0]) {
  history.replaceState(catching ? history.state : null, "", address(path));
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
  if (caught?.below !== location.href) return;
  history.replaceState(history.state, "", caught.at);
  if (!caught.onBack()) history.back();
});
