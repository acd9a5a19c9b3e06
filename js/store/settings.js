// Settings, and who played last. They are in localStorage, since the first screen needs them.
import { namespace, site } from "../site.js";

/** @import { Seat } from "../types.js" */

const VERSION = 1;
const KEY = `${namespace}:settings`;

/** The values of each setting, with the default first. */
export const CHOICES = {
  pace: ["normal", "slow", "fast"],
  look: ["normal", "short", "long", "tap"],
  auto: ["off", "on"],
  sound: ["on", "off"],
  voice: ["on", "off"],
  language: ["auto", ...Object.keys(site.languages)],
};
/** @typedef {keyof typeof CHOICES} Setting */

/** @type {Record<string, unknown>} what was set since storage stopped working */
let unstored = {};
/** @type {Partial<Record<Setting, string>>} */
let overrides = {};

/** @returns {Record<string, unknown>} */
function load() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}"), ...unstored };
  } catch {
    return unstored;
  }
}

let current = load();
addEventListener("storage", () => {
  current = load();
});

/** @param {Record<string, unknown>} changes */
function store(changes) {
  current = { version: VERSION, ...load(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(current));
    unstored = {};
  } catch {
    Object.assign(unstored, changes);
  }
}

/** @param {Setting} name */
export function setting(name) {
  const values = CHOICES[name];
  return overrides[name] ?? values.find((value) => value === current[name]) ?? values[0];
}

/**
 * @param {Setting} name
 * @param {string} value
 */
export function changeSetting(name, value) {
  delete overrides[name];
  store({ [name]: value });
}

/** @param {Partial<Record<Setting, string>>} given by the address; they are not remembered */
export function overrideSettings(given) {
  overrides = given;
}

export function overriddenSettings() {
  return overrides;
}

/**
 * @param {"lastSeats" | "people"} name
 * @returns {unknown[]}
 */
export function rememberedList(name) {
  const list = current[name];
  return Array.isArray(list) ? list : [];
}

/** @param {Partial<Record<"lastSeats" | "people", Seat[]>>} lists */
export function remember(lists) {
  store(lists);
}
