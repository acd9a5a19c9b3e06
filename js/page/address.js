// The part of the address after `#`.
import { Problem } from "../problem.js";
import { CHOICES, overriddenSettings, overrideSettings } from "../store/settings.js";

/** @typedef {{ screen: string, subject: string, query: Map<string, string> }} Route */

/** Parameters that any address may carry, and that stay as the player moves about. */
const SHARED = /** @type {const} */ ([
  ["lang", "language", CHOICES.language.slice(1)],
  ["pace", "pace", [...CHOICES.pace, "instant"]],
]);

/** @param {string} text */
export const quoted = (text) => `'${text.length > 60 ? `${text.slice(0, 59)}…` : text}'`;

/**
 * Reads the address, and applies its language and pace.
 * @returns {Route}
 */
export function readAddress() {
  const [, path, search] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const [screen, ...rest] = path.replace(/\/$/, "").split("/");
  /** @type {Map<string, string>} */
  const query = new Map();
  /** @type {Record<string, string>} */
  const overrides = {};
  overrideSettings(overrides);
  for (const [name, value] of new URLSearchParams(search)) {
    if (query.has(name)) throw new Problem("repeated", { value: quoted(name) });
    query.set(name, value);
  }
  for (const [name, setting, values] of SHARED) {
    const value = query.get(name);
    if (value === undefined) continue;
    if (!values.includes(value)) {
      const known = values.join(", ");
      throw new Problem("option-value", { option: name, value: quoted(value), known });
    }
    overrides[setting] = value;
    query.delete(name);
  }
  return { screen, subject: rest.join("/"), query };
}

/**
 * @param {string} path
 * @param {Record<string, string>} [parameters]
 */
function address(path, parameters) {
  const query = new URLSearchParams(parameters);
  for (const [name, setting] of SHARED) {
    const value = overriddenSettings()[setting];
    if (value) query.set(name, value);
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
  history[replace ? "replaceState" : "pushState"](state, "", address(path, parameters));
  revisit();
}

/** @param {string} path the address changes, and the screen stays */
export function rename(path) {
  history.replaceState(null, "", address(path));
}

/** Shows the present address afresh. */
export function revisit() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}
