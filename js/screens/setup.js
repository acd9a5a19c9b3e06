// Who plays, and by which house rules.
import { go } from "../page/address.js";
import { button, fill, h, icon, iconButton, showScreen, toggle } from "../page/dom.js";
import { t } from "../page/words.js";
import { gameInfo } from "../site.js";
import { people, rememberSeats } from "../store/shelf.js";
import { unknownGame } from "./game.js";
import { openHouseRules } from "./house-rules.js";
import { Lineup } from "./lineup.js";
import { openRules } from "./rules.js";
import { seatRow } from "./seat-row.js";

/** @import { Route } from "../page/address.js" */

/** @type {Lineup | undefined} what had been chosen when a lesson began */
let interrupted;

/** @param {Route} route */
export function showSetup({ subject }) {
  const game = gameInfo(subject);
  if (!game) throw unknownGame(subject);
  const lineup = interrupted?.game === game ? interrupted : new Lineup(game);
  interrupted = undefined;
  const seats = h("div", { class: "seats card" });
  const choices = h("div", { class: "choices" });

  const start = () => {
    rememberSeats(lineup.seats());
    go("start", { state: lineup.plan(), replace: true });
  };
  const teach = () => {
    interrupted = lineup;
    go(`lesson/${game.name}`);
  };
  /** @param {string} [focus] the `data-test` of the control that was just used */
  const render = (focus) => {
    const add = () => {
      lineup.add();
      render(`who-${lineup.entrants.length - 1}`);
    };
    fill(
      seats,
      ...lineup.entrants.map((_, index) => seatRow(lineup, index, render)),
      lineup.entrants.length < game.players[1] &&
        button("shell/plus", t("add-player"), add, { "data-test": "add" }),
    );
    const gentle = toggle([icon("shell/child"), t("small-child")], lineup.gentle, (on) => {
      lineup.gentle = on;
      render("gentle");
    });
    gentle.querySelector("input")?.setAttribute("data-test", "gentle");
    const houseRules = button(
      "shell/settings",
      t("house-rules"),
      () => openHouseRules(lineup).then(() => render("house-rules")),
      { "data-test": "house-rules" },
    );
    const changed = lineup.changedOptions().length;
    if (changed) houseRules.append(" ", h("span", { class: "count" }, String(changed)));
    fill(
      choices,
      game.options.some((option) => option.gentle) && gentle,
      houseRules,
      game.lesson &&
        button("shell/lesson", t("lesson"), teach, {
          "data-test": "lesson",
        }),
      button("shell/play", t("play"), start, {
        class: "button primary large",
        "data-test": "play",
      }),
    );
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-test="${focus}"]`))?.focus();
  };
  render();
  const head = h(
    "div",
    { class: "head" },
    iconButton("shell/back", t("to-menu"), () => go(""), { "data-test": "to-menu" }),
    h("h1", {}, t(`${game.name}-title`)),
    iconButton("shell/rules", t("rules"), () => openRules(game.name, lineup.plan().options), {
      "data-test": "rules",
    }),
  );
  const known = h(
    "datalist",
    { id: "people" },
    ...people().map(({ name }) => h("option", { value: name })),
  );
  showScreen(
    h(
      "div",
      { class: "page setup" },
      head,
      icon(game.cover, "cover banner"),
      seats,
      choices,
      known,
    ),
    "menu",
  );
}
