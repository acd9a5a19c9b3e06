// A box has come under the name of one that is here. It is kept beside that one, or replaces it.
import { passGate } from "../household/gate.jsx";
import { transact } from "../household/transact.js";
import { revisit } from "../page/address.js";
import { confirm } from "../page/dialog.jsx";
import { t } from "../page/words.js";

/**
 * Asks whether a box that has come in should replace the box of the same name.
 * @param {string} id
 * @param {import("../contract.js").Namesake} namesake
 */
export async function offerToReplace(id, { id: old, name, other }) {
  history.replaceState({ box: id }, ""); // so that a reload does not ask again
  const question = t("box-namesake-question", { name, other });
  const isWanted = await confirm("shell/box", "box-replace", question, "box-keep-both");
  if (!isWanted || !(await passGate())) return;
  await transact("replace_box", { old, new: id });
  revisit();
}
