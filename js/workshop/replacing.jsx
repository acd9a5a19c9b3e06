// A box has come under the name of one that is here. It is kept beside that one, or replaces it.
import { passGate } from "../family/gate.jsx";
import { revisit } from "../page/address.js";
import { confirm } from "../page/dialog.jsx";
import { t } from "../page/words.js";
import { readBox, removeBox, storeBox } from "../store/boxes.js";

/** @type {(id: string, namesake: string) => Promise<void>} */
export async function offerToReplace(id, namesake) {
  history.replaceState({ box: id }, ""); // so that a reload does not ask again
  const [box, { name }] = await Promise.all([id, namesake].map(readBox));
  const question = t("box-namesake-question", { name, other: box.name });
  const isWanted = await confirm("shell/box", "box-replace", question, "box-keep-both");
  if (!isWanted || !(await passGate())) return;
  await storeBox({ ...box, name }, [box]);
  await removeBox(namesake);
  revisit();
}
