// Among the house rules: which box to play with, and the ways to make, change and print one.
import { choicesFor, chooseBox } from "../family/home.js";
import { go } from "../page/address.js";
import { Button, IconButton, Key, Keys } from "../page/controls.jsx";
import { showTrouble } from "../page/errors.jsx";
import { language, t } from "../page/words.js";
import { readBoxes } from "../store/device.js";
import { useStored } from "./reading.js";

/** @param {{ game: string }} props */
export function BoxChoice({ game }) {
  const choose = (/** @type {string} */ id) => chooseBox(game, id).catch(showTrouble);
  const boxes = (useStored(readBoxes) ?? []).filter((box) => box.game === game);
  boxes.sort((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
  const box = boxes.find(({ id, playable }) => playable && id === choicesFor(game).box)?.id;
  /** @param {import("../contract.js").KeptBox} kept */
  const row = ({ id, playable, ...kept }) => {
    const name = kept.name || t("box-own");
    return (
      <div key={id} class="box-row">
        {playable ? (
          <Key group="box" value={id} on={box === id} onChange={() => choose(id)}>
            <bdi>{name}</bdi>
          </Key>
        ) : (
          <p>
            <bdi>{name}</bdi> <span class="small">{t("box-unfinished")}</span>
          </p>
        )}
        <IconButton
          picture="workshop/pencil"
          text={t("box-edit", { name })}
          test="edit-box"
          onClick={() => go(`edit/${id}`)}
        />
      </div>
    );
  };
  const print = () => go("print", { parameters: { game, ...(box && { box }) } });
  return (
    <Keys legend={t("box-choice")} help={t("box-choice-help")} test="box">
      <div class="box-row">
        <Key group="box" value="" on={!box} onChange={() => choose("")}>
          {t("box-standard")}
        </Key>
      </div>
      {boxes.map(row)}
      <Button
        picture="shell/box"
        text={t("box-make")}
        test="make-box"
        onClick={() => go("edit", { parameters: { game } })}
      />
      <Button picture="workshop/printer" text={t("print")} test="print" onClick={print} />
    </Keys>
  );
}
