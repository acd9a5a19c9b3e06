// Who plays, and which way. It needs no Python.
import { openRules } from "../dialogs/rules.jsx";
import { ask } from "../engine/client.js";
import { go, rename } from "../page/address.js";
import { Button, Icon, IconButton } from "../page/controls.jsx";
import { focus, refresh, showScreen } from "../page/screen.js";
import { phrase, t } from "../page/words.js";
import { gameInfo, namespace, relayNames, site } from "../site.js";
import { readBox } from "../store/boxes.js";
import { rememberedSeats } from "../store/device.js";
import { remember } from "../store/settings.js";
import { openHouseRules } from "./house-rules.jsx";
import { Lineup } from "./lineup.js";
import { SeatRow } from "./seat-row.jsx";

/** @import { NewGame } from "../contract.js" */
/** @import { Draft } from "./lineup.js" */

/** @param {string} game the rest of the form outlives a reload or a lesson, but not the tab */
const draftKey = (game) => `${namespace}:draft:${game}`;

/** @type {(game: string) => Draft} */
function readDraft(game) {
  const entrants = rememberedSeats("lastSeats");
  try {
    const { marks, options, hintsOff, live, box } = JSON.parse(
      sessionStorage.getItem(draftKey(game)) ?? "",
    );
    const marked = entrants.map((seat) => ({ ...marks[seat.colour], ...seat }));
    return { entrants: marked, options, hintsOff, live, box };
  } catch {
    return { entrants, options: {}, hintsOff: false };
  }
}

/** @type {(lineup: Lineup, finished?: boolean) => void} */
function keepDraft(lineup, finished = false) {
  const { entrants, options, hintsOff, live, box } = lineup.draft;
  const marks = Object.fromEntries(
    entrants.map(({ colour, far, chosenFor }) => [colour, { far, chosenFor }]),
  );
  remember({ lastSeats: lineup.seats() });
  try {
    const text = finished ? "" : JSON.stringify({ marks, options, hintsOff, live, box });
    sessionStorage.setItem(draftKey(lineup.game.name), text);
  } catch {
    // Storage is blocked, and the form still works.
  }
}

/** @type {(lineup: Lineup, id: string) => Promise<void>} as it is stored now, if it can be played */
async function chooseBox(lineup, id) {
  const box = await readBox(id).catch(() => undefined);
  lineup.draft.box = box?.playable && box.game === lineup.game.name ? box : undefined;
  keepDraft(lineup);
}

/** @type {import("../game/starting.js").Screen} */
export async function showSetup({ subject, query }, signal) {
  const game = gameInfo(subject);
  const lineup = new Lineup(game, site, readDraft(game.name));
  const boxId = query.get("box") ?? lineup.draft.box?.id;
  if (boxId) await chooseBox(lineup, boxId);
  signal.throwIfAborted();
  if (query.has("box")) rename(); // a reload must not choose it again
  const changed = () => [keepDraft(lineup), refresh()];
  const add = () => {
    lineup.add();
    changed();
    const row = document.querySelector(".seat:last-of-type");
    focus(row?.querySelector("[data-test^=who]"));
    row?.scrollIntoView({ block: "nearest" });
  };
  const rules = () => {
    const style = lineup.allows("rulebook") ? "rulebook" : "together";
    openRules(game, ask("rules_of", { plan: { ...lineup.plan(style), away: [] } }));
  };
  showScreen("menu", () => {
    const houseRules = Object.keys(lineup.options()).length + (lineup.draft.box ? 1 : 0);
    return (
      <div class="page setup">
        <div class="head">
          <IconButton
            picture="shell/back"
            text={t("to-menu")}
            test="to-menu"
            onClick={() => go("")}
          />
          <h1>{phrase(`${game.name}-title`)}</h1>
          <IconButton picture="shell/rules" text={t("rules")} test="rules" onClick={rules} />
        </div>
        <Icon name={game.cover} kind="cover banner" />
        <div class="seats card scrolls">
          {lineup.entrants.map((entrant, index) => (
            <SeatRow key={index} lineup={lineup} entrant={entrant} changed={changed} />
          ))}
          {lineup.entrants.length < game.players[1] && (
            <Button picture="shell/plus" text={t("add-player")} test="add" onClick={add} />
          )}
        </div>
        <div class="choices">
          {(game.houseRules.length > 0 || game.hints || game.workshop) && (
            <Button
              picture="shell/settings"
              text={t("house-rules")}
              test="house-rules"
              onClick={() => openHouseRules(lineup, changed)}
            >
              {houseRules > 0 && <span class="count">{houseRules}</span>}
            </Button>
          )}
          {game.lesson && (
            <Button
              picture="shell/lesson"
              text={t("lesson")}
              test="lesson"
              onClick={() => go(`lesson/${game.name}`)}
            />
          )}
          {game.styles.map((style) => (
            <Start key={style} lineup={lineup} style={style} />
          ))}
          {lineup.isLive && (
            <p class="card small wide">{t("live-relay", { relays: relayNames })}</p>
          )}
        </div>
        <datalist id="people">
          {rememberedSeats("people").map(({ name, colour }) => (
            <option key={name + colour} value={name} />
          ))}
        </datalist>
      </div>
    );
  });
}

/** @param {{ lineup: Lineup, style: NewGame["style"] }} props */
function Start({ lineup, style }) {
  const { styles, togetherPicture } = lineup.game;
  const minutes = lineup.allows(style) && lineup.minutes(style);
  const start = () => {
    keepDraft(lineup, true);
    go("start", { state: lineup.plan(style), replace: true });
  };
  const [alone, box] = [styles.length === 1, lineup.boxFor(style)];
  const picture = alone
    ? "shell/play"
    : (style === "together" && togetherPicture) || `shell/${style}`;
  return (
    <Button
      picture={box ? "shell/box" : picture}
      text={box ? t("start-box") : alone ? t("play") : t(`start-${style}`)}
      kind={`start ${style}${style === "together" ? " wide" : alone ? " primary wide" : " primary"}`}
      test={alone ? "play" : style}
      disabled={!lineup.allows(style)}
      onClick={start}
    >
      {box && <bdi class="small">{box.name}</bdi>}
      {minutes ? <span class="small">{t("start-minutes", { minutes })}</span> : null}
    </Button>
  );
}
