// The first screen. It needs no Python.
import { go } from "../page/address.js";
import { openDialog } from "../page/dialog.js";
import { button, fill, h, icon, iconButton, showScreen } from "../page/dom.js";
import { t } from "../page/words.js";
import { site } from "../site.js";
import * as saves from "../store/saves.js";
import { openImport } from "./import.js";
import { damagedRow, saveRow } from "./saved-list.js";
import { languageChanges, openSettings } from "./settings.js";

/** @import { GameInfo } from "../types.js" */

const PROMPT_STORAGE_MS = 300;

/** @type {(route: unknown, signal: AbortSignal) => Promise<void>} */
export async function showMenu(_route, signal) {
  const listing = saves.list();
  const unfinished = h("ul", { class: "saves" });
  const list = async () => {
    const { saves: all, damaged } = await listing;
    fill(
      unfinished,
      ...all.filter((save) => save.toMove !== null).map(saveRow),
      ...damaged.map(damagedRow),
    );
    unfinished.setAttribute("aria-label", t("unfinished"));
  };
  const render = async () => {
    // The list should be there from the start, but slow storage must not hold the menu up.
    await Promise.race([list(), new Promise((resolve) => setTimeout(resolve, PROMPT_STORAGE_MS))]);
    if (!signal.aborted) showScreen(menu(unfinished), "menu");
  };
  languageChanges.addEventListener("change", render, { signal });
  await render();
}

/** @param {HTMLElement} unfinished */
function menu(unfinished) {
  const today = site.games
    .filter((game) => game.daily)
    .map(({ name }) =>
      button("shell/today", t(`${name}-today`), () => go(`today/${name}`), {
        "data-test": "today",
      }),
    );
  return h(
    "div",
    { class: "page menu" },
    h(
      "div",
      { class: "head" },
      icon("shell/logo", "logo"),
      h("h1", {}, "Burrow"),
      iconButton("shell/settings", t("settings"), openSettings, { "data-test": "settings" }),
    ),
    h("div", { class: "games" }, ...site.games.map(gameCard)),
    unfinished,
    h(
      "div",
      { class: "actions" },
      ...today,
      iconButton("shell/shelf", t("shelf"), () => go("shelf"), { "data-test": "shelf" }),
      iconButton("shell/import", t("import"), openImport, { "data-test": "import" }),
      iconButton("shell/info", t("about"), openAbout, { "data-test": "about" }),
    ),
    h(
      "p",
      { class: "footnote" },
      h("b", { class: "offline" }, icon("shell/check", "icon mini"), `${t("offline-ready")} `),
      h("span", {}, t("unofficial")),
    ),
  );
}

/** @param {GameInfo} game */
function gameCard({ name, cover }) {
  return h(
    "button",
    { type: "button", class: "game card", "data-game": name, onclick: () => go(`new/${name}`) },
    icon(cover, "cover"),
    h(
      "span",
      { class: "caption" },
      h(
        "span",
        {},
        h("b", {}, t(`${name}-title`)),
        " ",
        h("span", { class: "small" }, t(`${name}-blurb`)),
      ),
      icon("shell/play"),
    ),
  );
}

function openAbout() {
  const licences = { class: "button", href: site.files["licences.txt"].url, target: "_blank" };
  openDialog(
    "shell/logo",
    t("about"),
    ...["about-owners", "about-privacy", "about-install", "about-translations"].map((id) =>
      h("p", {}, t(id)),
    ),
    h("a", licences, icon("shell/list"), t("about-licences")),
  );
}
