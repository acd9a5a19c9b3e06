// The ways to play one game. They can be tapped at once; Python adds the minutes and the computers.

import { choiceOf } from "../game/starting.js";
import { chosen } from "../household/chosen.js";
import { shown } from "../household/shown.js";
import { transact } from "../household/transact.js";
import { go, goOn } from "../page/address.js";
import { Button, Head, Icon } from "../page/controls.jsx";
import { refresh } from "../page/screen.js";
import { betweenTaps } from "../page/taps.js";
import { describe, nameInWords, phrase, t } from "../page/words.js";
import { loadAhead } from "../render/images.js";
import { gameInfo, relayNames, site } from "../site.js";
import { askWhoPlays, Faces } from "./faces.jsx";
import { showHomeScreen } from "./first-screen.jsx";
import { loadWorkshop } from "./lazy-screens.js";

/** @import { GameInfo, Lineup } from "../contract.js" */
/** @typedef {GameInfo["ways"][string][number]} Way */
/** @typedef {{ about?: string, lineup?: Lineup }} Details */

/** @type {import("../game/starting.js").Screen} */
export async function showWays({ subject, query }, signal) {
  const [game, box] = [gameInfo(subject), query.get("box")];
  if (box) {
    await transact("choose_box", { game: game.name, box });
    return goOn(signal, `new/${game.name}`, { replace: true });
  }
  /** @type {Details} */
  const details = {};
  await showHomeScreen(() => {
    fetchDetails(game.name, details).catch(() => {}); // starting the game says what is wrong
    return ways(game, details);
  }, signal);
  betweenTaps().then(() => loadAhead(signal.aborted ? [] : game.opening));
  const { box: arrived, namesake } = history.state ?? {};
  if (namesake) await (await loadWorkshop()).offerToReplace(arrived, namesake);
}

/** @type {(game: string, details: Details) => Promise<void>} whenever something has been chosen anew */
async function fetchDetails(game, details) {
  const about = JSON.stringify([chosen(), shown.ownWays[game], shown.faces]);
  if (about === details.about) return;
  Object.assign(details, { about, lineup: undefined });
  const choice = choiceOf(game, needsSomebody() ? [] : chosen());
  const lineup = await transact("lineup", { choice });
  if (about === details.about) details.lineup = lineup;
  refresh();
}

const chosenPeople = () => shown.faces.filter(({ id }) => chosen().includes(id));

function needsSomebody() {
  const own = shown.faces.filter(({ isFar }) => !isFar);
  const isHere = (/** @type {string} */ key) =>
    key.startsWith("visitor:") || own.some(({ id }) => id === key);
  return own.length > 1 && !chosen().some(isHere);
}

/** @type {(game: GameInfo, details: Details) => import("preact").ComponentChild} */
function ways(game, details) {
  const [persons, guests] = [chosenPeople(), chosen().filter((key) => key.includes(":"))];
  const ages = [...persons.map(({ seat }) => seat.age), ...guests.map((key) => key.split(":")[1])];
  const isFar = persons.some((face) => face.isFar) || guests.some((key) => key.startsWith("far"));
  const size = guests.length || isFar || persons.length > 1 ? "several" : "one";
  const kind = ages.length && ages.every((age) => age === site.ages.at(-1)) ? "grown" : "child";
  const offered = [...game.ways[`${size}-${kind}`]];
  const ownWay = shown.ownWays[game.name];
  if (ownWay?.isOffered) offered.splice(history.state?.box ? 0 : offered.length, 0, "house");
  const isNew =
    !persons.length || persons.some((face) => !face.isFar && !face.games.includes(game.name));
  const way = offered[0] === "rulebook" || ownWay?.changesQuickGame ? "rulebook" : "quick";
  const learn = () => go(`lesson/${game.name}`, { parameters: { way } });
  const hasMap = offered.includes("journey") && persons.length === 1;
  const openMap = () => go("scene/map", { parameters: { person: persons[0].id, game: game.name } });
  return (
    <div class="page choosing">
      <Head title={phrase(`${game.name}-title`)}>
        <Icon name={game.cover} kind="thumb" />
      </Head>
      <Faces canJoin />
      <div class="ways">{offered.map((each) => wayButton(game, each, details))}</div>
      <div class="actions">
        {game.lesson && isNew && <Button picture="shell/lesson" label="lesson" onClick={learn} />}
        {hasMap && <Button picture="shell/map" label="open-map" test="map" onClick={openMap} />}
        {details.lineup?.hintsOff && <p class="card small">{t("hints-are-off")}</p>}
        {details.lineup?.byRelay && (
          <p class="card small">{t("live-relay", { relays: relayNames })}</p>
        )}
      </div>
    </div>
  );
}

/** @type {(game: GameInfo, way: Way, details: Details) => import("preact").ComponentChild} */
function wayButton(game, way, { lineup }) {
  const box = shown.ownWays[game.name]?.box;
  const start = () =>
    needsSomebody()
      ? askWhoPlays()
      : go("start", { state: { game: game.name, way, who: chosen() }, replace: true });
  const own = { together: game.togetherPicture, house: "shell/box" };
  const minutes = lineup?.minutes[way];
  /** @type {import("../contract.js").Message[]} */
  const length = minutes ? [["start-minutes", { minutes }]] : [];
  return (
    <button key={way} type="button" class="way card" data-start={way} onClick={start}>
      <Icon name={Object(own)[way] ?? `shell/${way}`} kind="emblem" />
      <b>{phrase(way === "today" ? `${game.name}-today` : `start-${way}`)} </b>
      <span class="small">
        {box && (way === "house" || way === "together") && <bdi>{box} </bdi>}
        {describe([...(lineup?.notes[way] ?? []), ...length])}
      </span>
      {lineup && way !== "journey" && way !== "today" && <Computers lineup={lineup} />}
    </button>
  );
}

/** @param {{ lineup: Lineup }} props */
function Computers({ lineup: { portraits, names } }) {
  return (
    <span class="lineup">
      {portraits.map((name, at) => [
        <Icon key={name} name={name} kind="portrait" />,
        <span key={at} class="unseen">{` ${nameInWords(names[at])}`}</span>,
      ])}
    </span>
  );
}
