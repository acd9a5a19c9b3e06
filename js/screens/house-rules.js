import { openDialog } from "../page/dialog.js";
import { choice, group, h, icon, toggle } from "../page/dom.js";
import { seatNames, t } from "../page/words.js";

/** @import { Lineup } from "./lineup.js" */

/** @param {Lineup} lineup */
export function openHouseRules(lineup) {
  const { game, entrants, options } = lineup;
  const names = seatNames(entrants);
  const rows = game.options.map(({ name, values, picture }) => {
    const id = `${game.name}-option-${name}`;
    const legend = [icon(picture), t(id)];
    const chosen = options.get(name) ?? values[0];
    const row =
      chosen instanceof Set
        ? group(
            legend,
            entrants.map((entrant, seat) =>
              toggle(
                [icon(`shell/pawn-${entrant.colour}`), names[seat]],
                chosen.has(entrant),
                (on) => (on ? chosen.add(entrant) : chosen.delete(entrant)),
              ),
            ),
          )
        : choice(
            legend,
            values.map((value) => ({ value, label: [t(`${id}-${value}`)] })),
            chosen,
            (value) => options.set(name, value),
          );
    row.dataset.test = name;
    row.append(h("p", { class: "small" }, t(`${id}-help`)));
    return row;
  });
  const hints = toggle([icon("shell/hint"), t("offer-hints")], lineup.hints, (on) => {
    lineup.hints = on;
  });
  hints.dataset.test = "hints";
  return openDialog("shell/settings", t("house-rules"), ...rows, game.hints && hints).closed;
}
