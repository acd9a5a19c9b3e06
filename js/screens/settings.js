import { rename } from "../page/address.js";
import { openDialog } from "../page/dialog.js";
import { choice, fill, h, icon } from "../page/dom.js";
import { playSound, wakeSound } from "../page/sound.js";
import { hush, localVoice } from "../page/voice.js";
import { language, loadWords, t } from "../page/words.js";
import { site } from "../site.js";
import { CHOICES, changeSetting, setting } from "../store/settings.js";
import { explain } from "./trouble.js";

/** @import { Setting } from "../store/settings.js" */

/** Sends "change" once another language's words are loaded. */
export const languageChanges = new EventTarget();

/** @type {[Setting, picture: string, values: string[]][]} */
const ROWS = [
  ["sound", "shell/sound", CHOICES.sound],
  ["voice", "shell/voice", CHOICES.voice],
  ["pace", "shell/pace", ["slow", "normal", "fast"]],
  ["look", "shell/eye", ["short", "normal", "long", "tap"]],
  ["auto", "shell/rematch", ["on", "off"]],
];

export function openSettings() {
  const dialog = openDialog("shell/settings", t("settings"));
  /** @type {(name: Setting, value: string) => void} */
  const change = (name, value) => {
    changeSetting(name, value);
    rename(location.hash.slice(2).split("?")[0]); // the address may have overridden it
    if (name === "voice") hush();
    if (name === "sound") [wakeSound(), playSound("good")];
  };
  /** @param {string} code */
  const changeLanguage = async (code) => {
    change("language", code);
    try {
      await loadWords();
    } catch (error) {
      return dialog.body.append(h("div", { role: "alert" }, ...explain(error)));
    }
    languageChanges.dispatchEvent(new Event("change"));
    render();
    /** @type {HTMLElement} */ (dialog.body.querySelector(`[value=${code}]`)).focus();
  };
  const render = () => {
    const languages = Object.entries(site.languages).map(([value, name]) => ({
      value,
      label: [h("span", { lang: value }, name)],
    }));
    const rows = ROWS.map(([name, picture, values]) => {
      const options = values.map((value) => ({ value, label: [t(`setting-value-${value}`)] }));
      const row = choice([icon(picture), t(`setting-${name}`)], options, setting(name), (value) =>
        change(name, value),
      );
      row.dataset.test = name;
      if (name === "voice" && !localVoice())
        row.append(h("p", { class: "small" }, t("setting-no-voice")));
      return row;
    });
    dialog.retitle(t("settings"));
    fill(
      dialog.body,
      ...rows,
      choice(
        [icon("shell/language"), t("setting-language")],
        languages,
        language(),
        changeLanguage,
      ),
    );
  };
  render();
}
