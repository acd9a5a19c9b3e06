// The end of a game, for children: who won, one kind remark, and what has come into the burrow.
import { useState } from "preact/hooks";
import { ask } from "../engine/client.js";
import { settledHome } from "../family/home.js";
import { go } from "../page/address.js";
import { Button, Icon, IconButton, Key, pawnOf } from "../page/controls.jsx";
import { showTrouble } from "../page/errors.jsx";
import { t, tell } from "../page/words.js";
import { site } from "../site.js";
import { speak } from "../sound/voice.js";
import { isAnimated, isInstant } from "../table/pace.js";
import { copyResult, openLookBack } from "./look-back.jsx";

/** @import { Ending, Frame, NewGame, Save } from "../contract.js" */
/** @import { Table } from "../table/table.jsx" */
/** @typedef {{ ending: Ending, save: Save, names: string[] }} Props */
/** @typedef {{ send: () => void, liveGame?: import("../live/live-game.jsx").LiveGame }} Far */

const CONFETTI = 36;

/** @type {(table: Table, frame: Frame, game: Far & { save: Save }) => Promise<void>} */
export async function showEnding(table, { line }, { save, ...far }) {
  const ending = await ask("ending", { save, home: await settledHome() });
  const won = ending.finishers.some((finisher) => finisher.won);
  table.close(() => {
    const props = { ending, save, names: table.board.names };
    return (
      <>
        <section class="panel card ending" aria-label={t("game-over")}>
          <div class="outcome scrolls">
            <Podium {...props} picture={line.picture} />
            <h2>{tell(line.message, props.names)}</h2>
            <Finishers {...props} />
          </div>
          <Actions {...props} {...far} />
        </section>
        {won && isAnimated() && <Confetti />}
      </>
    );
  });
  if (!isInstant()) speak(tell(line.message, table.board.names), true);
}

/** @param {Props & { picture: string | null }} props */
function Podium({ ending, save, picture }) {
  const winners = save.seats.filter((_, seat) => ending.finishers[seat].won);
  return (
    <div class="podium">
      {winners.map((seat) => (
        <span key={seat.colour} class="crowned">
          <Icon name="shell/crown" />
          <Icon name={pawnOf(seat)} kind="hero" />
        </span>
      ))}
      <Icon name={picture ?? "shell/star"} kind="hero" />
    </div>
  );
}

/** @param {Props} props */
function Finishers({ ending, save, names }) {
  const [chosen, choose] = useState(ending.first);
  const { remark, fate } = ending.finishers[chosen];
  const [message, picture] = remark ?? [["thanks", { who: chosen }], pawnOf(save.seats[chosen])];
  const earned = ending.finishers.flatMap((one, seat) =>
    one.earned.slice(0, 1).map((it) => ({ ...it, seat })),
  );
  return (
    <>
      <fieldset class="keys finishers" aria-label={t("look-back")}>
        {ending.finishers.map(({ score, won, fate }, seat) => (
          <Key key={seat} group="finisher" on={seat === chosen} onChange={() => choose(seat)}>
            {won && <Icon name="shell/crown" kind="crown" />}
            <Icon name={pawnOf(save.seats[seat])} />
            {fate?.[1] && <Icon name={fate[1]} kind="icon fate" />}
            <b>{score}</b>
            <bdi>{names[seat]}</bdi>
          </Key>
        ))}
      </fieldset>
      <p class="remark">
        <Icon name={picture} />
        <span>
          {fate && <b>{tell(fate[0], names)} </b>}
          {tell(message, names)}
        </span>
      </p>
      {earned.length > 0 && (
        <button type="button" class="remark earned" data-test="earned" onClick={() => go("")}>
          {earned.map(({ seat, picture }) => (
            <span key={seat} class="arrival">
              <Icon name="room/sparkle" kind="sparkle" />
              <Icon name={picture} kind="keepsake" />
              <Icon name={pawnOf(save.seats[seat])} kind="icon mini" />
            </span>
          ))}
          <span>
            {t("earned", { thing: [...new Set(earned.map(({ name }) => tell(name)))].join(", ") })}
          </span>
          <Icon name="shell/burrow" />
        </button>
      )}
    </>
  );
}

/** @param {NewGame} state */
const start = (state) => go("start", { state, replace: true });

/** @param {Props & Far} props */
function Actions({ ending, save, names, send, liveGame }) {
  const { rematch, share } = ending;
  const owed = save.owesLink || liveGame?.isCutOff;
  return (
    <div class="actions scrolls">
      {liveGame?.again && <p role="status">{t("live-again")}</p>}
      {liveGame && <p>{liveGame.reactions.buttons()}</p>}
      {owed && <p class="small">{t("send-last")}</p>}
      {owed && (
        <Button picture="shell/send" text={t("send")} kind="primary" test="send" onClick={send} />
      )}
      <Button
        picture="shell/rematch"
        text={t("rematch")}
        kind={owed ? "" : "primary"}
        test="rematch"
        onClick={() => (liveGame ? liveGame.playAgain().catch(showTrouble) : start(rematch))}
      />
      <IconButton
        picture="shell/list"
        text={t("for-grown-ups")}
        test="look-back"
        onClick={() => openLookBack(ending, save, names, send)}
      />
      <IconButton
        picture="shell/watch"
        text={t("watch")}
        test="watch"
        onClick={() => go(`replay/${save.id}`)}
      />
      <IconButton picture="shell/home" text={t("to-menu")} test="to-menu" onClick={() => go("")} />
      {share.length > 0 && (
        <Button
          picture="shell/copy"
          text={t("copy-result")}
          test="copy-result"
          onClick={() => copyResult(share, names)}
        />
      )}
    </div>
  );
}

function Confetti() {
  const colours = [...Object.values(site.colours), "#ffcb3d"];
  const pieces = Array.from({ length: CONFETTI }, (_, index) => ({
    left: `${(index * 37) % 100}%`,
    background: colours[index % colours.length],
    animationDelay: `${(index * 53) % 900}ms`,
    animationDuration: `${1800 + ((index * 131) % 1200)}ms`,
  }));
  return (
    <div class="confetti">
      {pieces.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
