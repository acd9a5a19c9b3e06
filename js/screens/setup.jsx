// Who plays, and which way. It needs no Python.
import { openRules } from "../dialogs/rules.jsx";
import { ask } from "../engine/client.js";
import { go } from "../page/address.js";
import { Button, Icon, IconButton } from "../page/controls.jsx";
import { focus, refresh, showScreen } from "../page/screen.js";
import { phrase, t } from "../page/words.js";
import { gameInfo, namespace, relayNames, site } from "../site.js";
import { rememberedSeats } from "../store/device.js";
import { remember } from "../store/settings.js";
import { openHouseRules } from "./house-rules.jsx";
import { Lineup } from "./lineup.js";
import { SeatRow } from "./seat-row.jsx";

/** @import { Plan } from "../contract.js" */
/** @import { Draft } from "./lineup.js" */

/** @param {string} game the rest of the form outlives a reload or a lesson, but not the tab */
const draftKey = (game) => `${namespace}:draft:${game}`;

/** @type {(game: string) => Draft} */
function readDraft(game) {
  const entrants = rememberedSeats("lastSeats");
  try {
    const { marks, options, hintsOff, live } = JSON.parse(
      sessionStorage.getItem(draftKey(game)) ?? "",
    );
    const marked = entrants.map((seat) => ({ ...marks[seat.colour], ...seat }));
    return { entrants: marked, options, hintsOff, live };
  } catch {
    return { entrants, options: {}, hintsOff: false };
  }
}

/** @type {(lineup: Lineup, finished?: boolean) => void} */
function keepDraft(lineup, finished = false) {
  const { entrants, options, hintsOff, live } = lineup.draft;
  const marks = Object.fromEntries(
    entrants.map(({ colour, far, chosenFor }) => [colour, { far, chosenFor }]),
  );
  remember({ lastSeats: lineup.seats() });
  try {
    const text = finished ? "" : JSON.stringify({ marks, options, hintsOff, live });
    sessionStorage.setItem(draftKey(lineup.game.name), text);
  } catch {
    // Storage is blocked, and the form still works.
  }
}

/** @param {import("../page/address.js").Route} route */
export function showSetup({ subject }) {
  const game = gameInfo(subject);
  const lineup = new Lineup(game, site, readDraft(game.name));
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
    const houseRules = Object.keys(lineup.options()).length;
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
          <Button
            picture="shell/settings"
            text={t("house-rules")}
            test="house-rules"
            onClick={() => openHouseRules(lineup, changed)}
          >
            {houseRules > 0 && <span class="count">{houseRules}</span>}
          </Button>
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

/** @param {{ lineup: Lineup, style: Plan["style"] }} props */
function Start({ lineup, style }) {
  const { styles, togetherPicture } = lineup.game;
  const minutes = lineup.allows(style) && lineup.minutes(style);
  const start = () => {
    keepDraft(lineup, true);
    go("start", { state: lineup.plan(style), replace: true });
  };
  const alone = styles.length === 1;
  return (
    <Button
      picture={alone ? "shell/play" : (style === "together" && togetherPicture) || `shell/${style}`}
      text={alone ? t("play") : t(`start-${style}`)}
      kind={`start ${style}${style === "together" ? " wide" : alone ? " primary wide" : " primary"}`}
      test={alone ? "play" : style}
      disabled={!lineup.allows(style)}
      onClick={start}
    >
      {minutes ? <span class="small">{t("start-minutes", { minutes })}</span> : null}
    </Button>
  );
}
