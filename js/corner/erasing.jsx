// Erasing shows what will go, offers a backup first, and can be taken back until it is for good.
import { useEffect } from "preact/hooks";
import { backUp } from "../backup/load.js";
import { ask } from "../engine/client.js";
import { runJob } from "../household/jobs.js";
import { shown } from "../household/shown.js";
import { transact } from "../household/transact.js";
import { useStored } from "../household/use-stored.js";
import { Button } from "../page/controls.jsx";
import { confirm } from "../page/dialog.jsx";
import { toastTrouble } from "../page/errors.jsx";
import { WhoIsMeant } from "../page/who.jsx";
import { dayInWords, t, tell } from "../page/words.js";
import { removePoster } from "../store/posters.js";

/** @import { Erased, Erasing } from "../contract.js" */

/** @param {Erasing} erasing */
export async function confirmErasing({ what, who, subjects }) {
  const question = (
    <>
      <WhoIsMeant people={who} />
      <p>{t("erase-question", { what: tell(what) })}</p>
      {shown.isPaired && <p>{t("erase-everywhere")}</p>}
      <Button picture="shell/export" label="erase-backup" kind="primary" onClick={backUp} />
    </>
  );
  if (await confirm("shell/bin", "erase", question)) await transact("erase", { subjects });
}

/** What can still be taken back. */
export function Trash() {
  const trash = useStored(() => transact("trash", {}));
  useEffect(() => {
    if (trash?.needsSweep) sweep();
  }, [trash]);
  return trash?.erased.map((erased) => {
    const { what, who, subjects, time } = erased;
    const takeBack = () => transact("take_back", { subjects });
    return (
      <section key={subjects[0]} class="offer">
        <WhoIsMeant people={who} />
        <p>{t("erased", { what: tell(what), day: dayInWords(time) })}</p>
        <Button picture="shell/undo" label="undo" test="take-back" onClick={takeBack} />
        <Button picture="shell/bin" label="erase-now" onClick={() => eraseForGood(erased)} />
      </section>
    );
  });
}

/** @param {Erased} erased */
async function eraseForGood({ who, subjects }) {
  const question = [
    <WhoIsMeant key="who" people={who} />,
    <p key="why">{t("erase-now-question")}</p>,
  ];
  if (await confirm("shell/bin", "erase-now", question))
    await transact("erase_for_good", { subjects }).catch(toastTrouble);
}

let isSweeping = false;

function sweep() {
  if (isSweeping) return;
  isSweeping = true;
  runJob(() => ask("begin_sweep", {}))
    .then(({ outcome }) => Promise.all(/** @type {string[]} */ (outcome).map(removePoster)))
    .catch(toastTrouble)
    .finally(() => {
      isSweeping = false;
    });
}
