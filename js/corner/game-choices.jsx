// What is remembered for one game: its computers, hints, house rules and box.
import { openRules } from "../dialogs/rules.jsx";
import { ask } from "../engine/client.js";
import { changeHome, choicesFor, people } from "../family/home.js";
import { familyBox } from "../game/starting.js";
import { go } from "../page/address.js";
import { Button, Choice, Icon, Key, Keys, pawnOf } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { showTrouble } from "../page/errors.jsx";
import { nameInWords, phrase, t } from "../page/words.js";
import { site } from "../site.js";
import { readHome } from "../store/device.js";
import { BoxChoice } from "./box-choice.jsx";

/** @import { ComponentChild } from "preact" */
/** @import { Choices, GameInfo, HouseRule } from "../contract.js" */

/** @type {(list: string[], one: string, on: boolean) => string[]} */
const toggled = (list, one, on) => [...list.filter((each) => each !== one), ...(on ? [one] : [])];

/** @param {GameInfo} game */
export function openGameChoices(game) {
  openDialog(
    game.cover,
    () => phrase(`${game.name}-title`),
    () => form(game),
  );
}

/** @param {GameInfo} game */
function form(game) {
  const {
    options = {},
    favoured = {},
    quick = {},
    computers = [],
    ...rest
  } = choicesFor(game.name);
  /** @param {Partial<Choices>} changes */
  const choose = (changes) =>
    changeHome((home) => ask("choose", { game: game.name, changes, home })).catch(showTrouble);
  /** @param {HouseRule} rule */
  const about = ({ name, picture }) => ({
    legend: [<Icon key="icon" name={picture} />, phrase(`${game.name}-option-${name}`)],
    help: phrase(`${game.name}-option-${name}-help`),
  });
  /** @type {(rule: HouseRule, name: string, value: string, change: (value: string) => unknown) => ComponentChild} */
  const oneOf = (rule, name, value, change) => (
    <Choice
      name={name}
      {...about(rule)}
      values={rule.values}
      chosen={value}
      label={(each) => phrase(`${game.name}-option-${rule.name}-${each}`)}
      onChange={change}
    />
  );
  /** @type {(rule: HouseRule, named: string[]) => ComponentChild} */
  const forWhom = (rule, named) => (
    <Keys test={rule.name} {...about(rule)}>
      {people().map(({ id, portrait, called }) => (
        <Key
          key={id}
          on={named.includes(id)}
          onChange={(on) =>
            choose({ favoured: { ...favoured, [rule.name]: toggled(named, id, on) } })
          }
        >
          <Icon name={portrait} />
          <bdi>{nameInWords(called)}</bdi>
        </Key>
      ))}
    </Keys>
  );
  const guide = async () =>
    ask("rules_of", {
      game: game.name,
      box: (await familyBox(rest.box))?.box ?? null,
      home: await readHome(),
    });
  return (
    <>
      <Keys legend={t("computers")} help={t("computers-help")} test="computers">
        {site.levels.map((level) => (
          <Key
            key={level}
            value={level}
            on={computers.includes(level)}
            onChange={(on) => choose({ computers: toggled(computers, level, on) })}
          >
            <Icon name={pawnOf({ name: "", colour: "blue", level })} />
            {`${phrase(`level-${level}-name`)}, ${phrase(`level-${level}`)}`}
          </Key>
        ))}
      </Keys>
      {game.hints && (
        <Key value="hints" on={!rest.hintsOff} onChange={(on) => choose({ hintsOff: !on })}>
          <Icon name="shell/hint" />
          {t("offer-hints")}
        </Key>
      )}
      {game.houseRules.some((rule) => rule.inQuick) && <h3>{t("start-quick")}</h3>}
      {game.houseRules.map(
        (rule) =>
          rule.inQuick &&
          oneOf(rule, `quick-${rule.name}`, quick[rule.name] ?? rule.inQuick, (value) =>
            choose({ quick: { ...quick, [rule.name]: value === rule.inQuick ? "" : value } }),
          ),
      )}
      <h3>{t("house-rules")}</h3>
      <p class="small">{t("house-rules-help")}</p>
      {game.houseRules.map((rule) =>
        rule.takesSeats
          ? forWhom(rule, favoured[rule.name] ?? [])
          : oneOf(rule, rule.name, options[rule.name] ?? rule.values[0], (value) =>
              choose({
                options: { ...options, [rule.name]: value === rule.values[0] ? "" : value },
              }),
            ),
      )}
      {game.workshop && (
        <BoxChoice game={game.name} chosen={rest.box} choose={(box) => choose({ box })} />
      )}
      <Button
        picture="shell/rules"
        text={t("rules-ours")}
        test="rules"
        onClick={() => openRules(game, guide())}
      />
      {game.lesson && (
        <Button
          picture="shell/lesson"
          text={t("lesson")}
          test="lesson"
          onClick={() => go(`lesson/${game.name}`)}
        />
      )}
    </>
  );
}
