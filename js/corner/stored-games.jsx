// Every game on the device, a page at a time: to open, send, export or erase.

import { useState } from "preact/hooks";
import { exportGame, openSend } from "../dialogs/send.jsx";
import { ask } from "../engine/client.js";
import { transact } from "../household/transact.js";
import { useStored } from "../household/use-stored.js";
import { go } from "../page/address.js";
import { Icon, IconButton, pawnOf } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { exportFile } from "../page/saving.jsx";
import { dayInWords, nameOf, phrase, t } from "../page/words.js";
import { confirmErasing } from "./erasing.jsx";

export function openStoredGames() {
  openDialog("shell/shelf", "stored-games", () => <StoredGames />);
}

function StoredGames() {
  const [wanted, turnTo] = useState(0);
  const stored = useStored(() => transact("stored_games", { page: wanted }), [wanted]);
  if (!stored) return <p class="small">{t("loading")}</p>;
  const { page, pages, games } = stored;
  /** @param {number} to */
  const turning = (to) => ({ disabled: to < 0 || to >= pages, onClick: () => turnTo(to) });
  return (
    <>
      <div class="actions">
        <IconButton picture="shell/step-back" label="page-newer" {...turning(page - 1)} />
        <span role="status">{t("page-of", { page: page + 1, pages })}</span>
        <IconButton picture="shell/step-on" label="page-older" {...turning(page + 1)} />
      </div>
      <ul class="saves">{games.map(([id, game]) => (game ? row(id, game) : damagedRow(id)))}</ul>
    </>
  );
}

/** @type {(id: string, game: import("../contract.js").StoredGame) => import("preact").ComponentChild} */
function row(id, { game, seats, scores, updated, isOver }) {
  const title = `${phrase(`${game}-title`)} · ${dayInWords(updated)}`;
  return (
    <li key={id}>
      <button type="button" class="button saved" data-test="open" onClick={() => go(`game/${id}`)}>
        <span class="about">
          <b>{title} </b>
          <span class="players">
            {seats.map((seat, index) => (
              <span key={seat.colour}>
                <Icon name={pawnOf(seat)} kind="icon mini" />
                <bdi>{nameOf(seat)}</bdi> <b>{scores[index]} </b>
              </span>
            ))}
          </span>
        </span>
        <Icon name={isOver ? "shell/watch" : "shell/play"} />
      </button>
      <IconButton picture="shell/send" label="send" onClick={() => openSend(id)} />
      <IconButton picture="shell/export" label="export-game" onClick={() => exportGame(id)} />
      {eraseButton(id, title)}
    </li>
  );
}

/** @param {string} id */
function damagedRow(id) {
  const save = async () => exportFile("burrow-damaged", await transact("rescue", { id }));
  return (
    <li key={id}>
      <p class="button saved damaged">
        <Icon name="shell/oops" />
        <span>{t("damaged-save")}</span>
      </p>
      <IconButton picture="shell/export" label="export-game" test="rescue" onClick={save} />
      {eraseButton(id, t("damaged-save"))}
    </li>
  );
}

/** @type {(save: string, name: string) => import("preact").ComponentChild} */
const eraseButton = (save, name) => (
  <IconButton
    picture="shell/bin"
    text={`${t("erase")}: ${name}`}
    test="delete"
    onClick={() => ask("erasing_game", { save }).then(confirmErasing)}
  />
);
