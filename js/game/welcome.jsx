// Welcomes somebody who was sent a game: who invites them, to what, and a field for their name.
import { useState } from "preact/hooks";
import { reseat, SeatKeys } from "../dialogs/seating.jsx";
import { ask } from "../engine/client.js";
import { go, revisit } from "../page/address.js";
import { Button, Icon, Notice, pawnOf } from "../page/controls.jsx";
import { showTrouble } from "../page/errors.jsx";
import { loadPart } from "../page/lazy.js";
import { refresh, showScreen } from "../page/screen.js";
import { nameOf, phrase, t } from "../page/words.js";
import { Problem } from "../problem.js";
import { gameInfo, HUMAN, relayNames } from "../site.js";
import { readDevice } from "../store/device.js";

/** @import { Invitation, Save, SeatFields } from "../contract.js" */

export async function loadLive() {
  if (!relayNames) throw new Problem("no-relay");
  return loadPart("live", () => import("../live/live.js"));
}

/** @type {(invitation: Invitation, signal: AbortSignal) => Promise<string>} the id of the save */
export async function accept(invitation, signal) {
  const taken = await ask("seat_taken", { invitation, device: await readDevice() });
  if (taken) return taken;
  const { join } = await loadLive();
  const { game, host, guest } = invitation;
  signal.throwIfAborted();
  /** @type {string} */
  const name =
    history.state?.joinedAs ??
    (await new Promise((onJoin) =>
      showScreen("menu", () => (
        <Welcome game={game} host={host} guest={guest} live onJoin={onJoin} />
      )),
    ));
  history.replaceState({ joinedAs: name }, ""); // a reload goes on waiting
  let isUp = true;
  showScreen("loading", () => (
    <Notice picture={pawnOf(host)} title={t("join-waiting", { name: nameOf(host) })}>
      <p role="status">{isUp ? t("join-patience") : t("live-down")}</p>
      <Button picture="shell/home" text={t("to-menu")} test="to-menu" onClick={() => go("")} />
    </Notice>
  ));
  /** @param {boolean} reached */
  const onKnock = (reached) => {
    isUp = reached;
    refresh();
  };
  return join(invitation, name, onKnock, signal);
}

/** @param {Save} save it came by link, or is a live game from a backup */
export function welcome(save) {
  showScreen("menu", () => <WelcomeToSave save={save} />);
}

/** @param {{ save: Save }} props */
function WelcomeToSave({ save }) {
  const people = save.seats.flatMap(({ level }, seat) => (level === HUMAN ? [seat] : []));
  const offered = save.offered?.length ? save.offered : [];
  const own = people.filter((seat) => !save.away.includes(seat));
  const [here, setHere] = useState(
    offered.length ? [offered.find((seat) => seat === save.toMove) ?? offered[0]] : own,
  );
  const away = people.filter((seat) => !here.includes(seat));
  return (
    <Welcome
      game={save.game}
      host={save.seats[save.away[0] ?? away[0] ?? 0]}
      guest={here.length === 1 ? save.seats[here[0]] : undefined}
      live={Boolean(save.live)}
      title={offered.length ? "welcome" : "welcome-back"}
      onJoin={
        here.length ? (name) => reseat(save.id, away, name).then(revisit, showTrouble) : undefined
      }
    >
      {offered.length > 1 && (
        <SeatKeys save={save} among={offered} here={here} onChange={setHere} />
      )}
    </Welcome>
  );
}

/**
 * @param {object} props
 * @param {string} props.game
 * @param {SeatFields} props.host
 * @param {SeatFields} [props.guest]
 * @param {boolean} props.live
 * @param {"welcome" | "welcome-back"} [props.title]
 * @param {(name: string) => unknown} [props.onJoin]
 * @param {import("preact").ComponentChildren} [props.children]
 */
function Welcome({ game, host, guest, live, title = "welcome", onJoin, children }) {
  const { cover, lesson } = gameInfo(game);
  /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
  const submit = (event) => {
    event.preventDefault();
    onJoin?.(String(new FormData(event.currentTarget).get("name") ?? ""));
  };
  return (
    <form class="notice card welcome" onSubmit={submit}>
      <div class="stack scrolls">
        <Icon name={cover} kind="cover" />
        <h1>
          <Icon name={pawnOf(host)} />{" "}
          {t(title, { name: nameOf(host), game: phrase(`${game}-title`) })}
        </h1>
        {children}
        {guest && (
          <div class="seat">
            <Icon name={pawnOf(guest)} />
            <input
              key={guest.colour}
              type="text"
              name="name"
              defaultValue={guest.name}
              maxLength={24}
              autocomplete="off"
              placeholder={t("today-name")}
              aria-label={t("today-name")}
            />
          </div>
        )}
      </div>
      <div class="actions">
        {lesson && (
          <Button
            picture="shell/lesson"
            text={t("lesson")}
            test="lesson"
            onClick={() => go(`lesson/${game}`, { state: { back: true } })}
          />
        )}
        <Button
          type="submit"
          picture="shell/play"
          text={t("play")}
          kind="primary"
          data-join
          disabled={!onJoin}
        />
      </div>
      {live && <p class="small">{t("live-relay", { relays: relayNames })}</p>}
    </form>
  );
}
