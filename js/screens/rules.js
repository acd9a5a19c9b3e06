// The illustrated rules, which say what is the rulebook's and what is ours.
import { openDialog } from "../page/dialog.js";
import { fill, h, icon } from "../page/dom.js";
import { loadPictures } from "../page/pictures.js";
import { t } from "../page/words.js";
import { gameInfo } from "../site.js";
import { explain } from "./trouble.js";

/** @import { GameOption } from "../types.js" */

/**
 * @param {string} game
 * @param {Record<string, string>} [chosen] the house rules in force, which come first
 */
export async function openRules(game, chosen = {}) {
  const { body } = openDialog("shell/rules", `${t("rules")}: ${t(`${game}-title`)}`, t("loading"));
  const { guide = [], options = [] } = gameInfo(game) ?? {};
  try {
    await loadPictures("table");
  } catch (error) {
    return fill(body, ...explain(error));
  }
  /** @type {(pictures: string[], text: string, source: string) => HTMLElement} */
  const rule = (pictures, text, source) =>
    h(
      "div",
      { class: "rule" },
      h("div", { class: "pictures" }, ...pictures.map((picture) => icon(picture))),
      h("p", {}, h("b", { class: `source ${source}` }, t(`source-${source}`)), " ", text),
    );
  const inForce = options.filter(({ name, values }) => (chosen[name] ?? values[0]) !== values[0]);
  /** @type {(option: GameOption, source: string) => HTMLElement} */
  const houseRule = ({ name, picture }, source) =>
    rule([picture], `${t(`${game}-option-${name}`)}: ${t(`${game}-option-${name}-help`)}`, source);
  fill(
    body,
    h("p", {}, t(`${game}-blurb`)),
    ...inForce.map((option) => houseRule(option, "chosen")),
    ...guide.map(([message, pictures, source]) => rule(pictures, t(message), source)),
    ...options
      .filter((option) => !inForce.includes(option))
      .map((option) => houseRule(option, "house")),
    h("p", { class: "small" }, t("keys")),
  );
}
