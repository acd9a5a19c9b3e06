// A row for each saved game, to go on with it or to delete it.
import { go, revisit } from "../page/address.js";
import { confirmErasing } from "../page/dialog.js";
import { h, icon, iconButton } from "../page/dom.js";
import { exportFile } from "../page/files.js";
import { dayInWords, seatNames, t } from "../page/words.js";
import { gameInfo } from "../site.js";
import * as saves from "../store/saves.js";

/** @param {saves.Save} save */
export function saveRow(save) {
  const names = seatNames(save.seats);
  const title = t(
    save.daily && gameInfo(save.game)?.daily ? `${save.game}-today` : `${save.game}-title`,
  );
  const players = save.seats.map(({ colour }, seat) =>
    h(
      "span",
      {},
      icon(`shell/pawn-${colour}`, "icon mini"),
      `${names[seat]} ${save.scores[seat]} `,
    ),
  );
  const open = h(
    "button",
    {
      type: "button",
      class: "button saved",
      "data-test": "continue",
      onclick: () => go(`game/${save.id}`),
    },
    icon(gameInfo(save.game)?.cover ?? "shell/logo", "thumb"),
    h(
      "span",
      { class: "about" },
      h("b", {}, `${title} · ${dayInWords(save.updated)} `),
      h("span", { class: "players" }, ...players),
    ),
    icon(save.away.includes(save.toMove ?? -1) ? "shell/far" : "shell/play"),
  );
  return h("li", {}, open, deleteButton(save.id, `${title}, ${names.join(", ")}`));
}

/** @param {{ id: string, text: string }} damaged */
export function damagedRow({ id, text }) {
  return h(
    "li",
    {},
    h("p", { class: "button saved damaged" }, icon("shell/oops"), h("span", {}, t("damaged-save"))),
    iconButton("shell/export", t("export-game"), () => exportFile("burrow-damaged", text), {
      "data-test": "rescue",
    }),
    deleteButton(id, t("damaged-save")),
  );
}

/** @type {(id: string, name: string) => HTMLElement} */
function deleteButton(id, name) {
  const remove = async () => {
    if (!(await confirmErasing(t("delete"), t("delete-question", { name })))) return;
    await saves.remove(id);
    revisit();
  };
  return iconButton("shell/bin", `${t("delete")}: ${name}`, remove, { "data-test": "delete" });
}
