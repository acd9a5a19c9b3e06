// What can be done with the box in the editor.

import { Link } from "../dialogs/link.jsx";
import { ask } from "../engine/client.js";
import { transact } from "../household/transact.js";
import { goOn, presentVisit } from "../page/address.js";
import { Button } from "../page/controls.jsx";
import { confirm, openDialog } from "../page/dialog.jsx";
import { exportFile } from "../page/saving.jsx";
import { t } from "../page/words.js";

/** @import { KeptBox } from "../contract.js" */

/** @param {{ kept: KeptBox, edit: import("./editor.jsx").Editing }} props */
export function Actions({ kept, edit }) {
  const visit = presentVisit();
  /**
   * Gives a handler that first stores the box, which a new box has not been.
   * @param {(kept: KeptBox) => unknown} then
   * @returns {() => unknown}
   */
  const whenKept = (then) => () => edit("", "keep").then((stored) => stored && then(stored));
  const use = whenKept(({ id, game }) => goOn(visit, `new/${game}`, { parameters: { box: id } }));
  const print = whenKept(({ id, game }) => goOn(visit, "print", { parameters: { game, box: id } }));
  const send = whenKept(openSend);
  const copy = () => edit("", "copy");
  return (
    <div class="actions">
      <fieldset disabled={!kept.playable}>
        <Button picture="shell/play" label="box-use" kind="primary" onClick={use} />
        <Button picture="workshop/printer" label="print" onClick={print} />
        <Button picture="shell/send" label="box-send" test="send-box" onClick={send} />
      </fieldset>
      <Button picture="shell/copy" label="box-copy" test="copy-box" onClick={copy} />
      <Button picture="shell/bin" label="delete" onClick={() => remove(kept)} />
    </div>
  );
}

/** @param {KeptBox} kept */
async function remove({ id, game, name }) {
  const visit = presentVisit();
  const question = t("delete-question", { name: name || t("box-own") });
  if (!(await confirm("shell/bin", "delete", question))) return;
  await transact("erase_box", { id });
  goOn(visit, `grown-ups/${game}`, { replace: true });
}

/** @param {KeptBox} kept */
async function openSend(kept) {
  const [name, file, link] = await ask("send_box", { kept });
  const save = () => exportFile(name, file);
  openDialog("shell/send", "box-send", () => (
    <>
      <Button picture="shell/export" label="box-export" test="export-box" onClick={save} />
      <Link hash={link} />
    </>
  ));
}
