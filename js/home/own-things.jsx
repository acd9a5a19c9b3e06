// Under the games: the burrows of those who are chosen, and the games that they can go on with.
import { chosen } from "../family/chosen.js";
import { documents, hasGift, people } from "../family/home.js";
import { go } from "../page/address.js";
import { Icon } from "../page/controls.jsx";
import { nameInWords, phrase, t } from "../page/words.js";
import { gameInfo } from "../site.js";
import { isRow } from "../store/device.js";

/** @import { Person, Row } from "../contract.js" */

const SIGNS = { here: "shell/play", answer: "shell/play", far: "shell/far", link: "shell/send" };

export const rows = () =>
  documents("row")
    .filter(isRow)
    .filter((row) => row.begun)
    .sort(
      (a, b) =>
        Number(b.awaits === "answer") - Number(a.awaits === "answer") || b.updated - a.updated,
    );

/** @type {(person: Person, row: Row) => boolean} */
export const playsIn = ({ id, keys }, row) =>
  [id, ...keys].some((key) => row.players.includes(key));

export function OwnThings() {
  const here = people().filter(({ id, friend }) => !friend && chosen().includes(id));
  // A game with somebody far away, or with nobody whom we know, is everybody's business.
  const listed = rows().filter(
    (row) =>
      row.awaits !== "here" ||
      here.some((person) => playsIn(person, row)) ||
      !people().some((person) => playsIn(person, row)),
  );
  if (!people().length && !listed.length) return null;
  return (
    <ul class="own-things" aria-label={t("unfinished")}>
      {here.map(burrowButton)}
      {listed.map(gameButton)}
    </ul>
  );
}

/** @param {Person} person */
function burrowButton({ id, called, portrait }) {
  return (
    <li key={id}>
      <button
        type="button"
        class="thing burrow card"
        data-test="burrow"
        aria-label={t("burrow-of", { name: nameInWords(called) })}
        onClick={() => go("scene/burrow", { parameters: { person: id } })}
      >
        <Icon name="shell/burrow" kind="thumb" />
        <Icon name={portrait} kind="portrait" />
        {hasGift(id) && <Icon name="shell/gift" kind="sign" />}
      </button>
    </li>
  );
}

/** @param {Row} row */
function gameButton({ id, game, daily, portraits, names, toMove, awaits }) {
  const info = gameInfo(game);
  const title = phrase(daily && info.daily ? `${game}-today` : `${game}-title`);
  const called = names.map(nameInWords);
  const turn = toMove === null ? t("game-over") : t("row-turn", { name: called[toMove] });
  const state = awaits === "link" ? t("link-owed") : turn;
  return (
    <li key={id}>
      <button
        type="button"
        class="thing card"
        data-test="continue"
        data-waiting={awaits === "answer" ? "" : undefined}
        aria-label={`${title}: ${called.join(", ")}. ${state}`}
        onClick={() => go(`game/${id}`)}
      >
        <Icon name={info.cover} kind="thumb" />
        {portraits.map((portrait, seat) => (
          <Icon key={seat} name={portrait} kind={seat === toMove ? "portrait" : "portrait waits"} />
        ))}
        <Icon name={SIGNS[awaits]} kind="sign" />
        <span class="state">{state}</span>
      </button>
    </li>
  );
}
