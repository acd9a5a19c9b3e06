// One player in set-up: pawn, name, and who plays the seat.
import { openDialog } from "../page/dialog.js";
import { h, icon, iconButton } from "../page/dom.js";
import { seatNames, t } from "../page/words.js";
import { HUMAN, site } from "../site.js";

/** @import { Entrant, Lineup } from "./lineup.js" */

const MAX_NAME = 24;

/**
 * @param {Lineup} lineup
 * @param {number} index
 * @param {(focus?: string) => void} render
 */
export function seatRow(lineup, index, render) {
  const entrant = lineup.entrants[index];
  const number = index + 1;
  /** @type {(picture: string, text: string, test: string, act: () => unknown) => HTMLElement} */
  const control = (picture, text, test, act) => {
    const use = async () => {
      await act();
      render(test.startsWith("remove") ? "add" : test);
    };
    return iconButton(picture, text, use, { "data-test": test });
  };

  const colours = Object.keys(site.colours);
  const nextColour = colours[(colours.indexOf(entrant.colour) + 1) % colours.length];
  const pawn = control(
    `shell/pawn-${entrant.colour}`,
    t("seat-pawn", { number, pawn: t(`pawn-${entrant.colour}`) }),
    `pawn-${index}`,
    () => lineup.recolour(entrant, nextColour),
  );
  pawn.classList.add("pawn");

  const name = h("input", {
    type: "text",
    value: entrant.name,
    maxlength: MAX_NAME,
    placeholder: seatNames(lineup.seats().map((seat) => ({ ...seat, name: "" })))[index],
    list: "people",
    autocomplete: "off",
    "aria-label": t("seat-name", { number }),
    "data-test": `name-${index}`,
  });
  name.addEventListener("input", () => {
    entrant.name = name.value.trim();
    const { colour } = entrant;
    lineup.recall(entrant);
    if (entrant.colour === colour) return;
    const typed = name.value;
    render(`name-${index}`);
    const field = /** @type {HTMLInputElement} */ (document.activeElement);
    field.value = typed;
    field.setSelectionRange(typed.length, typed.length);
  });

  const role =
    roles().find(({ level, far }) => level === entrant.level && far === entrant.far) ?? roles()[0];
  const youngest = control(
    "shell/child",
    t("seat-youngest", { number }),
    `youngest-${index}`,
    () => {
      lineup.youngest = entrant;
    },
  );
  youngest.setAttribute("aria-pressed", String(lineup.youngest === entrant));
  return h(
    "div",
    { class: "seat" },
    pawn,
    name,
    control(role.picture, t("seat-who", { number, role: role.title }), `who-${index}`, () =>
      chooseRole(entrant),
    ),
    lineup.game.youngestStarts && youngest,
    lineup.entrants.length > lineup.game.players[0] &&
      control("shell/minus", t("seat-remove", { number }), `remove-${index}`, () =>
        lineup.remove(entrant),
      ),
  );
}

function roles() {
  return [
    {
      level: HUMAN,
      far: false,
      picture: "shell/person",
      title: t("role-person"),
      about: t("role-person-about"),
    },
    ...site.levels.map((level) => ({
      level,
      far: false,
      picture: `shell/level-${level}`,
      title: `${t(`level-${level}-name`)} (${t(`level-${level}`)})`,
      about: t(`level-${level}-about`),
    })),
    {
      level: HUMAN,
      far: true,
      picture: "shell/far",
      title: t("role-far"),
      about: t("role-far-about"),
    },
  ];
}

/** @param {Entrant} entrant */
function chooseRole(entrant) {
  const buttons = roles().map(({ level, far, picture, title, about }) => {
    const onclick = () => {
      // A person's name should not stay on the computer that takes the seat.
      if (level !== HUMAN && entrant.level === HUMAN) entrant.name = "";
      Object.assign(entrant, { level, far });
      dialog.close();
    };
    const stars = Array.from({ length: site.levels.indexOf(level) + 1 }, () =>
      icon("shell/star", "icon mini"),
    );
    const chosen = level === entrant.level && far === entrant.far;
    return h(
      "button",
      {
        type: "button",
        class: "button role",
        "aria-pressed": String(chosen),
        "data-test": far ? "far" : level,
        onclick,
      },
      icon(picture),
      h("span", {}, h("b", {}, title, ...stars), " ", h("span", { class: "small" }, about)),
    );
  });
  const dialog = openDialog("shell/person", t("role-question"), ...buttons);
  return dialog.closed;
}
