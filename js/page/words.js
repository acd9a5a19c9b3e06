// Message ids become words here, in the player's language.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { downloadText } from "../offline/download.js";
import { HUMAN, site } from "../site.js";
import { setting } from "../store/settings.js";

/** @import { Message, MessageId, SeatFields } from "../contract.js" */

/** @type {FluentBundle | undefined} */
let bundle;
/** @type {Promise<void> | undefined} */
let more;

export const language = () => bundle?.locales[0] ?? "en";

/** @param {string} [chosen] the language to load; without a known one, it is the browser's */
export async function loadWords(chosen = setting("language")) {
  const wanted = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = wanted.find((tag) => Object.hasOwn(site.languages, tag)) ?? "en";
  if (bundle && code === language()) return;
  const loaded = new FluentBundle(code, { useIsolating: false });
  await Promise.all([add(loaded, "menu"), more && add(loaded, "more")]);
  bundle = loaded;
  document.documentElement.lang = code;
}

/** Loads the words that the menu does without, from now on in every language. */
export function loadMoreWords() {
  const into = /** @type {FluentBundle} */ (bundle);
  more ??= add(into, "more")
    .then(() => (bundle === into ? undefined : add(bundle ?? into, "more")))
    .catch((error) => {
      more = undefined;
      throw error;
    });
  return more;
}

/** @type {(into: FluentBundle, pack: "menu" | "more") => Promise<void>} */
async function add(into, pack) {
  into.addResource(new FluentResource(await downloadText(`words-${pack}-${into.locales[0]}`)));
}

/** @type {(id: string, args?: Message[1]) => string} for an id that is put together */
export function phrase(id, args) {
  const pattern = bundle?.getMessage(id)?.value;
  if (!bundle || !pattern) throw new Error(`no message named ${id}`);
  return bundle.formatPattern(pattern, args);
}

/** @type {(id: MessageId, args?: Message[1]) => string} for one that the type checker can know */
export const t = phrase;

/** @type {(message: Message, names?: string[]) => string} for one from Python: its `who` is a seat */
export function tell([id, args], names = []) {
  return phrase(id, "who" in args ? { ...args, who: names[Number(args.who)] } : args);
}

/** @type {(phrases: Message[], names?: string[], between?: string) => string} */
export function describe(phrases, names, between = ", ") {
  return phrases.map((each) => tell(each, names)).join(between);
}

/** @param {Message[]} name of a seat, as Python gives it */
export const nameInWords = (name) => describe(name, [], " ");

/** @param {SeatFields} seat one without a name goes by its pawn, or by its character */
export function nameOf({ name, colour, level }) {
  return name || phrase(level === HUMAN ? `pawn-${colour}` : `level-${level}-name`);
}

/** @param {number | Date} time */
export function dayInWords(time) {
  return new Date(time).toLocaleDateString(language(), { day: "numeric", month: "short" });
}
