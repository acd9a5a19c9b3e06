// Among the house rules: which box to play with, and the ways to make, change and print one.
import { useMemo } from "preact/hooks";
import { go } from "../page/address.js";
import { Button, IconButton, Key, Keys } from "../page/controls.jsx";
import { Awaited } from "../page/errors.jsx";
import { language, t } from "../page/words.js";
import { readDevice } from "../store/device.js";

/** @import { KeptBox } from "../contract.js" */

/** @param {KeptBox} box */
export const nameOfBox = (box) => box.name || t("box-own");

/** @param {{ game: string, chosen?: KeptBox, choose: (box?: KeptBox) => unknown }} props */
export function BoxChoice({ game, chosen, choose }) {
  const reading = useMemo(async () => {
    const ours = ((await readDevice()).boxes ?? []).filter((box) => box.game === game);
    return ours.sort((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
  }, [game]);
  /** @param {KeptBox} box */
  const row = (box) => (
    <div key={box.id} class="box-row">
      {box.playable ? (
        <Key group="box" value={box.id} on={chosen?.id === box.id} onChange={() => choose(box)}>
          <bdi>{nameOfBox(box)}</bdi>
        </Key>
      ) : (
        <p>
          <bdi>{nameOfBox(box)}</bdi> <span class="small">{t("box-unfinished")}</span>
        </p>
      )}
      <IconButton
        picture="workshop/pencil"
        text={t("box-edit", { name: nameOfBox(box) })}
        test="edit-box"
        onClick={() => go(`edit/${box.id}`)}
      />
    </div>
  );
  const print = () => go("print", { parameters: { game, ...(chosen && { box: chosen.id }) } });
  return (
    <Awaited work={reading}>
      {(boxes) => (
        <Keys legend={t("box-choice")} help={t("box-choice-help")} test="box">
          <div class="box-row">
            <Key group="box" value="" on={!chosen} onChange={() => choose()}>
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
      )}
    </Awaited>
  );
}
