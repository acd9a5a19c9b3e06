// One player in set-up: pawn, name, who plays the seat, and how old they are.
import { Button, Choice, Icon, IconButton, pawnOf } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { focus } from "../page/screen.js";
import { nameOf, phrase, t } from "../page/words.js";
import { HUMAN, relayNames, site } from "../site.js";
import { rememberedSeats } from "../store/device.js";

/** @import { Entrant, Lineup } from "./lineup.js" */
/** @typedef {{ lineup: Lineup, entrant: Entrant, changed: () => void }} Props */

const MAX_NAME = 24;

/** @param {Props} props */
export function SeatRow({ lineup, entrant, changed }) {
  const index = lineup.entrants.indexOf(entrant);
  const [number, colours] = [index + 1, Object.keys(site.colours)];
  const nextColour = colours[(colours.indexOf(entrant.colour) + 1) % colours.length];
  const role = roles().find(({ name }) => name === roleOf(lineup, entrant)) ?? roles()[0];
  const remove = () => {
    lineup.remove(entrant);
    changed();
    focus(document.querySelector("[data-test=add]"));
  };
  return (
    <div class="seat">
      <IconButton
        picture={pawnOf(entrant)}
        text={t("seat-pawn", { number, pawn: phrase(`pawn-${entrant.colour}`) })}
        kind="pawn"
        test={`pawn-${index}`}
        data-repeats
        onClick={() => [lineup.recolour(entrant, nextColour), changed()]}
      />
      <input
        type="text"
        value={entrant.name}
        maxLength={MAX_NAME}
        placeholder={nameOf({ ...entrant, name: "" })}
        list="people"
        autocomplete="off"
        aria-label={t("seat-name", { number })}
        data-test={`name-${index}`}
        onInput={(event) => [
          Object.assign(entrant, { name: event.currentTarget.value }),
          changed(),
        ]}
        onChange={() => [lineup.recall(entrant, rememberedSeats("people")), changed()]}
      />
      <IconButton
        picture={role.picture}
        text={t("seat-who", { number, role: role.title })}
        test={`who-${index}`}
        onClick={() => chooseRole({ lineup, entrant, changed })}
      />
      {lineup.entrants.length > lineup.fewest && (
        <IconButton
          picture="shell/minus"
          text={t("seat-remove", { number })}
          test={`remove-${index}`}
          onClick={remove}
        />
      )}
      {entrant.level === HUMAN && lineup.game.styles.includes("quick") && (
        <Choice
          name={`age-${index}`}
          legend={<span class="unseen">{t("seat-age", { number })}</span>}
          values={site.ages}
          chosen={lineup.kindOf(entrant)}
          label={(age) => [<Icon key="icon" name={`shell/age-${age}`} />, phrase(`age-${age}`)]}
          onChange={(age) => [lineup.setAge(entrant, age), changed()]}
        />
      )}
    </div>
  );
}

/** @type {(lineup: Lineup, entrant: Entrant) => string} */
const roleOf = ({ isLive }, { level, far }) => (!far ? level : isLive ? "live" : "far");

function roles() {
  /** @param {"person" | "live" | "far"} name */
  const person = (name) => ({
    name: name === "person" ? HUMAN : name,
    picture: `shell/${name}`,
    title: t(`role-${name}`),
    about: t(`role-${name}-about`),
  });
  const computers = site.levels.map((level) => ({
    name: level,
    picture: `shell/level-${level}`,
    title: `${phrase(`level-${level}-name`)} (${phrase(`level-${level}`)})`,
    about: phrase(`level-${level}-about`),
  }));
  return [person("person"), ...computers, ...(relayNames ? [person("live")] : []), person("far")];
}

/** @param {Props} props */
function chooseRole({ lineup, entrant, changed }) {
  /** @param {() => void} close */
  const buttons = (close) =>
    roles().map(({ name, picture, title, about }) => (
      <Button
        key={title}
        picture={picture}
        text={title}
        kind="role"
        test={name}
        aria-pressed={name === roleOf(lineup, entrant)}
        onClick={() => [lineup.setRole(entrant, name), close(), changed()]}
      >
        {site.levels.slice(0, site.levels.indexOf(name) + 1).map((star) => (
          <Icon key={star} name="shell/star" kind="icon mini" />
        ))}{" "}
        <span class="small">{about}</span>
      </Button>
    ));
  openDialog("shell/person", () => t("role-question"), buttons);
}
