// Message ids become words here, in the player's language.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { downloadText } from "../offline/download.js";
import { HUMAN, site } from "../site.js";
import { setting } from "../store/settings.js";

/** @import { Arguments, Message, Seat } from "../types.js" */

/** @type {FluentBundle | undefined} */
let bundle;

export const language = () => bundle?.locales[0] ?? "en";

/** Loads the language that the settings ask for, or else the browser's. */
export async function loadWords() {
  const wanted = [setting("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = wanted.find((tag) => Object.hasOwn(site.languages, tag)) ?? "en";
  if (bundle && code === language()) return;
  const loaded = new FluentBundle(code, { useIsolating: false });
  loaded.addResource(new FluentResource(await downloadText(`words-${code}`)));
  bundle = loaded;
  document.documentElement.lang = code;
}

/**
 * @param {string} id
 * @param {Arguments} [args]
 */
export function t(id, args) {
  const pattern = bundle?.getMessage(id)?.value;
  if (!bundle || !pattern) throw new Error(`no message named ${id}`);
  return bundle.formatPattern(pattern, args);
}

/**
 * Words for a message from Python, whose `who` is a seat.
 * @param {Message} message
 * @param {string[]} names
 */
export function tell([id, args], names) {
  return t(id, "who" in args ? { ...args, who: names[Number(args.who)] } : args);
}

/**
 * @param {Message[]} phrases
 * @param {string[]} names
 */
export function describe(phrases, names) {
  return phrases.map((phrase) => tell(phrase, names)).join(", ");
}

/**
 * A seat without a name goes by its character, if it is the only one, or else by its pawn.
 * @param {Seat[]} seats
 */
export function seatNames(seats) {
  return seats.map(({ name, colour, level }) => {
    const alone = level !== HUMAN && seats.filter((seat) => seat.level === level).length === 1;
    return name || t(alone ? `level-${level}-name` : `pawn-${colour}`);
  });
}

/** @param {number | Date} time */
export function dayInWords(time) {
  return new Date(time).toLocaleDateString(language(), { day: "numeric", month: "short" });
}
