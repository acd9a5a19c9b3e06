import { Choice, Icon, Key, Keys, pawnOf } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { Awaited } from "../page/errors.jsx";
import { nameOf, phrase, t } from "../page/words.js";
import { loadWorkshop } from "./open-workshop.js";

/** @import { HouseRule } from "../contract.js" */
/** @import { Entrant, Lineup } from "./lineup.js" */

/** @type {(lineup: Lineup, changed: () => void) => void} */
export function openHouseRules({ game, draft }, changed) {
  /** @type {(entrant: Entrant, name: string) => import("preact").ComponentChild} */
  const playerKey = (entrant, name) => {
    const others = entrant.chosenFor?.filter((rule) => rule !== name) ?? [];
    /** @param {boolean} on */
    const choose = (on) => [
      Object.assign(entrant, { chosenFor: on ? [...others, name] : others }),
      changed(),
    ];
    return (
      <Key key={entrant.colour} on={Boolean(entrant.chosenFor?.includes(name))} onChange={choose}>
        <Icon name={pawnOf(entrant)} />
        <bdi>{nameOf(entrant)}</bdi>
      </Key>
    );
  };
  /** @param {HouseRule} rule */
  const row = ({ name, values, picture, takesSeats }) => {
    const id = `${game.name}-option-${name}`;
    const about = {
      legend: [<Icon key="icon" name={picture} />, phrase(id)],
      help: phrase(`${id}-help`),
    };
    return takesSeats ? (
      <Keys test={name} {...about}>
        {draft.entrants.map((entrant) => playerKey(entrant, name))}
      </Keys>
    ) : (
      <Choice
        name={name}
        {...about}
        values={values}
        chosen={draft.options[name] ?? values[0]}
        label={(value) => phrase(`${id}-${value}`)}
        onChange={(value) => [Object.assign(draft.options, { [name]: value }), changed()]}
      />
    );
  };
  const workshop = game.workshop && loadWorkshop();
  openDialog(
    "shell/settings",
    () => t("house-rules"),
    () => (
      <>
        {game.houseRules.map(row)}
        {game.hints && (
          <Key
            value="hints"
            on={!draft.hintsOff}
            onChange={(on) => [Object.assign(draft, { hintsOff: !on }), changed()]}
          >
            <Icon name="shell/hint" />
            {t("offer-hints")}
          </Key>
        )}
        {workshop && (
          <Awaited work={workshop}>
            {({ BoxChoice }) => (
              <BoxChoice
                game={game.name}
                chosen={draft.box}
                choose={(box) => [Object.assign(draft, { box }), changed()]}
              />
            )}
          </Awaited>
        )}
      </>
    ),
  );
}
