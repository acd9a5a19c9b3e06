// Welcomes somebody who was sent a game: who invites them, to what, and a field for their name.
import { useEffect, useState } from "preact/hooks";
import { OutsideTheApp } from "../dialogs/link.jsx";
import { peopleOf, reseat, SeatKeys } from "../dialogs/seating.jsx";
import { ask } from "../engine/client.js";
import { documents } from "../family/home.js";
import { go, revisit } from "../page/address.js";
import { Button, Icon, Key, Keys, Notice, pawnOf } from "../page/controls.jsx";
import { showTrouble } from "../page/errors.jsx";
import { refresh, showScreen } from "../page/screen.js";
import { nameInWords, nameOf, phrase, t } from "../page/words.js";
import { gameInfo, relayNames } from "../site.js";
import { commit, isFace, readDevice, readHome } from "../store/device.js";
import { loadLive } from "./far.js";

/** @import { Invitation, Person, Save, SeatFields } from "../contract.js" */
/** @typedef {{ name: string, face?: Person }} Guest */

/** @type {(invitation: Invitation, signal: AbortSignal) => Promise<string>} the id of the save */
export async function accept(invitation, signal) {
  const device = await readDevice();
  const saves = device.saves.filter(({ live }) => live?.secret === invitation.secret);
  const taken = await ask("seat_taken", { invitation, saves, home: device.home });
  if (taken) return taken;
  const { join } = await loadLive();
  const { game, host, guest } = invitation;
  signal.throwIfAborted();
  /** @type {Guest} */
  const { name, face } =
    history.state?.joinsAs ??
    (await new Promise((onJoin) =>
      showScreen("menu", () => (
        <Welcome game={game} host={host} guest={guest} live onJoin={onJoin} />
      )),
    ));
  history.replaceState({ joinsAs: { name, face } }, ""); // a reload goes on waiting
  let isDown = false;
  showScreen("loading", () => (
    <Notice picture={pawnOf(host)} title={t("join-waiting", { name: nameOf(host) })}>
      <p role="status">{isDown ? t("join-down") : t("join-patience")}</p>
      <Button picture="shell/home" text={t("to-menu")} test="to-menu" onClick={() => go("")} />
    </Notice>
  ));
  /** @param {boolean} down */
  const onStep = (down) => {
    isDown = down;
    refresh();
  };
  return join({ invitation, name, person: face?.id ?? "" }, onStep, signal);
}

/** @param {Save} save it came by link, or is a live game from a backup */
export function welcome(save) {
  const isTaken = save.offered?.some((seat) => save.live?.joined[seat][0]);
  showScreen("menu", () => (isTaken ? <IsThatYou save={save} /> : <WelcomeToSave save={save} />));
}

/** @type {(save: Save, here: number[]) => (guest: Guest) => unknown} */
const sitDown = (save, here) => (guest) => {
  const away = peopleOf(save).filter((seat) => !here.includes(seat));
  return reseat(save.id, away, guest).then(revisit, showTrouble);
};

/** @param {{ save: Save }} props somebody has opened the same invitation before */
function IsThatYou({ save }) {
  const [chosen, choose] = useState(-1);
  const { seats, offered = [], live } = save;
  const taken = offered.filter((seat) => live?.joined[seat][0]);
  const free = offered.filter((seat) => !taken.includes(seat));
  const [host, name] = [seats[save.away[0] ?? 0], nameOf(seats[taken[0]])];
  if (chosen >= 0)
    return (
      <Welcome
        game={save.game}
        host={host}
        guest={seats[chosen]}
        live
        onJoin={sitDown(save, [chosen])}
      />
    );
  const leave = () =>
    commit(
      { saves: [], results: [], dropped: [save.id], home: { [`row:${save.id}`]: null } },
      [],
    ).then(() => go(""), showTrouble);
  return (
    <Notice picture={pawnOf(seats[taken[0]])} title={t("seat-taken", { name })}>
      <Button
        picture="shell/check"
        text={t("seat-mine", { name })}
        test="that-is-me"
        onClick={() => sitDown(save, taken)({ name: "" })}
      />
      {free.map((seat) => (
        <Button
          key={seat}
          picture={pawnOf(seats[seat])}
          text={t("seat-free")}
          test="free-seat"
          onClick={() => choose(seat)}
        />
      ))}
      {!free.length && <p>{t("seat-none")}</p>}
      <Button picture="shell/home" text={t("to-menu")} test="to-menu" onClick={leave} />
    </Notice>
  );
}

/** @param {{ save: Save }} props */
function WelcomeToSave({ save }) {
  const people = peopleOf(save);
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
      onJoin={here.length ? sitDown(save, here) : undefined}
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
 * @param {(guest: Guest) => unknown} [props.onJoin]
 * @param {import("preact").ComponentChildren} [props.children]
 */
function Welcome({ game, host, guest, live, title = "welcome", onJoin, children }) {
  const { cover, lesson } = gameInfo(game);
  const [faces, setFaces] = useState(/** @type {Person[]} */ ([]));
  const [face, setFace] = useState(/** @type {Person | undefined} */ (undefined));
  useEffect(() => {
    readHome().then((home) => {
      const own = documents("person", home)
        .filter(isFace)
        .filter(({ friend }) => !friend);
      setFaces(own);
      if (own.length === 1 && guest && !guest.name) setFace(own[0]);
    }, showTrouble);
  }, []);
  /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
  const submit = (event) => {
    event.preventDefault();
    onJoin?.({ name: String(new FormData(event.currentTarget).get("name") ?? ""), face });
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
        {guest && faces.length > 0 && (
          <Keys legend={t("welcome-who")} test="faces">
            {faces.map((one) => (
              <Key key={one.id} on={one === face} onChange={(on) => setFace(on ? one : undefined)}>
                <Icon name={one.portrait} /> {nameInWords(one.called)}
              </Key>
            ))}
          </Keys>
        )}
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
              onInput={() => setFace(undefined)}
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
      <OutsideTheApp />
      {live && <p class="small">{t("live-relay", { relays: relayNames })}</p>}
    </form>
  );
}

export { loadLive };
