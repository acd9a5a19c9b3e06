// Erasing says what will go, offers a backup first, and can be taken back.
import { backUp } from "../family/backup.js";
import { migrate } from "../family/home.js";
import { useStored } from "../family/use-stored.js";
import { Button } from "../page/controls.jsx";
import { confirm } from "../page/dialog.jsx";
import { dayInWords, t, tell } from "../page/words.js";
import { readDevice } from "../store/device.js";
import { erase, forget, KEPT_DAYS, readTrash, takeBack } from "../store/trash.js";

/** The device without its games' moves, which are most of it. */
export async function withoutRecords() {
  const device = await readDevice();
  return { ...device, saves: device.saves.map((save) => ({ ...save, record: "" })) };
}

/** @param {import("../contract.js").Erasing} erasing */
export async function confirmErasing(erasing) {
  const question = (
    <>
      <p>{t("erase-question", { what: tell(erasing.what), days: KEPT_DAYS })}</p>
      <Button picture="shell/export" label="erase-backup" kind="primary" onClick={backUp} />
    </>
  );
  if (await confirm("shell/bin", "erase", question)) await erase(erasing);
}

/** What can still be taken back. */
export function Erased() {
  return useStored(readTrash)?.map((erased) => {
    const restore = () => takeBack(erased).then(() => migrate([]));
    return (
      <section key={erased.updated} class="offer">
        <p>{t("erased", { what: tell(erased.what), day: dayInWords(erased.updated) })}</p>
        <Button picture="shell/undo" label="undo" test="take-back" onClick={restore} />
        <Button picture="shell/bin" label="erase-now" onClick={() => forget(erased)} />
      </section>
    );
  });
}
