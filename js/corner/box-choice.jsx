// Among the house rules: which box to play with, and the ways to make, change and print one.
import { choicesFor, chooseBox } from "../family/home.js";
import { useStored } from "../family/use-stored.js";
import { go } from "../page/address.js";
import { Button, IconButton, Key, Keys } from "../page/controls.jsx";
import { language, t } from "../page/words.js";
import { readBoxes } from "../store/device.js";

/** @param {{ game: string }} props */
export function BoxChoice({ game }) {
  const boxes = (useStored(readBoxes) ?? []).filter((box) => box.game === game);
  boxes.sort((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
  const box = boxes.find(({ id, playable }) => playable && id === choicesFor(game).box)?.id;
  /** @param {import("../contract.js").KeptBox} kept */
  const row = ({ id, playable, ...kept }) => {
    const [name, edit] = [kept.name || t("box-own"), () => go(`edit/${id}`)];
    return (
      <div key={id} class="box-row">
        {playable ? (
          <Key group="box" value={id} on={box === id} onChange={() => chooseBox(game, id)}>
            <bdi>{name}</bdi>
          </Key>
        ) : (
          <p>
            <bdi>{name}</bdi> <span class="small">{t("box-unfinished")}</span>
          </p>
        )}
        <IconButton picture="workshop/pencil" text={t("box-edit", { name })} onClick={edit} />
      </div>
    );
  };
  const make = () => go("edit", { parameters: { game } });
  const print = () => go("print", { parameters: { game, ...(box && { box }) } });
  return (
    <Keys legend={t("box-choice")} help={t("box-choice-help")} test="box">
      <div class="box-row">
        <Key group="box" value="" on={!box} onChange={() => chooseBox(game, "")}>
          {t("box-standard")}
        </Key>
      </div>
      {boxes.map(row)}
      <Button picture="shell/box" label="box-make" onClick={make} />
      <Button picture="workshop/printer" label="print" onClick={print} />
    </Keys>
  );
}
