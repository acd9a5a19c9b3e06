// A row for each saved game, to go on with it or to delete it.
import { go, revisit } from "../page/address.js";
import { Icon, IconButton, pawnOf } from "../page/controls.jsx";
import { confirmErasing } from "../page/dialog.jsx";
import { exportFile } from "../page/files.js";
import { dayInWords, nameOf, phrase, t } from "../page/words.js";
import { gameInfo } from "../site.js";
import { removeSave, rescue } from "../store/device.js";

/** @param {{ save: import("../contract.js").Save }} props */
export function SaveRow({ save }) {
  const game = gameInfo(save.game);
  const forestDay = game.daily && save.daily ? Date.parse(`${save.daily}T12:00`) : Number.NaN;
  const title = phrase(forestDay ? `${game.name}-today` : `${game.name}-title`);
  const awaited = save.away.includes(save.toMove ?? -1);
  return (
    <li>
      <button
        type="button"
        class="button saved"
        data-test="continue"
        onClick={() => go(`game/${save.id}`)}
      >
        <Icon name={game.cover} kind="thumb" />
        <span class="about">
          <b>{`${title} · ${save.owesLink ? t("link-owed") : dayInWords(forestDay || save.updated)} `}</b>
          <span class="players">
            {save.seats.map((seat, index) => (
              <span key={seat.colour}>
                <Icon name={pawnOf(seat)} kind="icon mini" />
                <bdi>{nameOf(seat)}</bdi> <b>{save.scores[index]} </b>
              </span>
            ))}
          </span>
        </span>
        <Icon name={save.owesLink ? "shell/send" : awaited ? "shell/far" : "shell/play"} />
      </button>
      <Delete id={save.id} name={`${title}, ${save.seats.map(nameOf).join(", ")}`} />
    </li>
  );
}

/** @param {{ id: string }} props */
export function DamagedRow({ id }) {
  const save = async () => exportFile("burrow-damaged", await rescue(id));
  return (
    <li>
      <p class="button saved damaged">
        <Icon name="shell/oops" />
        <span>{t("damaged-save")}</span>
      </p>
      <IconButton picture="shell/export" text={t("export-game")} test="rescue" onClick={save} />
      <Delete id={id} name={t("damaged-save")} />
    </li>
  );
}

/** @param {{ id: string, name: string }} props */
function Delete({ id, name }) {
  const remove = async () => {
    if (!(await confirmErasing(t("delete"), t("delete-question", { name })))) return;
    await removeSave(id);
    revisit();
  };
  return (
    <IconButton
      picture="shell/bin"
      text={`${t("delete")}: ${name}`}
      test="delete"
      onClick={remove}
    />
  );
}
