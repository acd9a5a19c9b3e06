// Every game on the device, a page at a time: to open, send, export or erase.
import { useState } from "preact/hooks";
import { exportGame, openSend } from "../dialogs/send.jsx";
import { ask } from "../engine/client.js";
import { useStored } from "../family/use-stored.js";
import { go } from "../page/address.js";
import { Icon, IconButton, pawnOf } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { exportFile } from "../page/files.js";
import { dayInWords, nameOf, phrase, t } from "../page/words.js";
import { rescue } from "../store/device.js";
import { confirmErasing, withoutRecords } from "./erasing.jsx";

const PAGE = 20;

export function openStoredGames() {
  openDialog("shell/shelf", "stored-games", () => <StoredGames />);
}

function StoredGames() {
  const [wanted, turnTo] = useState(0);
  const device = useStored(withoutRecords);
  if (!device) return <p class="small">{t("loading")}</p>;
  const all = [...device.damaged, ...device.saves];
  const pages = Math.max(1, Math.ceil(all.length / PAGE));
  const page = Math.min(wanted, pages - 1);
  /** @param {number} to */
  const turning = (to) => ({ disabled: to < 0 || to >= pages, onClick: () => turnTo(to) });
  return (
    <>
      <div class="actions">
        <IconButton picture="shell/step-back" label="page-newer" {...turning(page - 1)} />
        <span role="status">{t("page-of", { page: page + 1, pages })}</span>
        <IconButton picture="shell/step-on" label="page-older" {...turning(page + 1)} />
      </div>
      <ul class="saves">
        {all
          .slice(PAGE * page, PAGE * (page + 1))
          .map((one) => (typeof one === "string" ? damagedRow(one) : row(one)))}
      </ul>
    </>
  );
}

/** @param {import("../contract.js").Save} save */
function row({ id, game, seats, scores, updated, toMove }) {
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
        <Icon name={toMove === null ? "shell/watch" : "shell/play"} />
      </button>
      <IconButton picture="shell/send" label="send" onClick={() => openSend(id)} />
      <IconButton picture="shell/export" label="export-game" onClick={() => exportGame(id)} />
      {eraseButton(id, title)}
    </li>
  );
}

/** @param {string} id */
function damagedRow(id) {
  const save = async () => exportFile("burrow-damaged", await rescue(id));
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
