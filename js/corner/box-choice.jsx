// Among the house rules: which box to play with, and the ways to make, change and print one.
import { transact } from "../household/transact.js";
import { go } from "../page/address.js";
import { Button, IconButton, Key, Keys } from "../page/controls.jsx";
import { language, t } from "../page/words.js";

/** @param {{ game: string, form: import("../contract.js").GameForm }} props */
export function BoxChoice({ game, form: { box, ...form } }) {
  const boxes = [...form.boxes];
  boxes.sort((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
  /** @param {string} id */
  const choose = (id) => transact("choose_box", { game, box: id });
  /** @param {import("../contract.js").KeptBox} kept */
  const row = ({ id, playable, ...kept }) => {
    const name = kept.name || t("box-own");
    const edit = () => go(`edit/${id}`);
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
        <IconButton picture="workshop/pencil" text={t("box-edit", { name })} onClick={edit} />
      </div>
    );
  };
  const make = () => go("edit", { parameters: { game } });
  const print = () => go("print", { parameters: { game, ...(box && { box }) } });
  return (
    <Keys legend={t("box-choice")} help={t("box-choice-help")} test="box">
      <div class="box-row">
        <Key group="box" value="" on={!box} onChange={() => choose("")}>
          {t("box-standard")}
        </Key>
      </div>
      {boxes.map(row)}
      <Button picture="shell/box" label="box-make" onClick={make} />
      <Button picture="workshop/printer" label="print" onClick={print} />
    </Keys>
  );
}
