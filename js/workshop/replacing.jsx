// A box has come under the name of one that is here. It is kept beside that one, or replaces it.
import { passGate } from "../family/gate.jsx";
import { revisit } from "../page/address.js";
import { Button } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { showTrouble } from "../page/errors.jsx";
import { t } from "../page/words.js";
import { readBox, removeBox, storeBox } from "../store/boxes.js";

/** @type {(id: string, namesake: string) => Promise<void>} */
export async function offerToReplace(id, namesake) {
  history.replaceState({ box: id }, ""); // so that a reload does not ask again
  const [box, { name }] = await Promise.all([id, namesake].map(readBox));
  const replace = async () => {
    if (!(await passGate())) return;
    await storeBox({ ...box, name }, [box]);
    await removeBox(namesake);
    revisit();
  };
  openDialog(
    "shell/box",
    () => t("box-namesake"),
    (close) => (
      <>
        <p>{t("box-namesake-question", { name, other: box.name })}</p>
        <div class="actions">
          <Button
            picture="shell/check"
            text={t("box-replace")}
            test="replace-box"
            kind="primary"
            onClick={() => replace().catch(showTrouble)}
          />
          <Button picture="shell/copy" text={t("box-keep-both")} test="keep-both" onClick={close} />
        </div>
      </>
    ),
  );
}
