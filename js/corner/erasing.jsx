// Erasing says what will go, offers a backup first, and can be taken back.
import { backUp } from "../family/backup.js";
import { migrate } from "../family/home.js";
import { Button } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { showTrouble } from "../page/errors.jsx";
import { dayInWords, t, tell } from "../page/words.js";
import { readDevice } from "../store/device.js";
import { erase, forget, KEPT_DAYS, readTrash, takeBack } from "../store/trash.js";
import { useStored } from "./reading.js";

/** The device without its games' moves, which are most of it. */
export async function withoutRecords() {
  const device = await readDevice();
  return { ...device, saves: device.saves.map((save) => ({ ...save, record: "" })) };
}

/** @param {import("../contract.js").Erasing} erasing */
export function confirmErasing(erasing) {
  return openDialog(
    "shell/bin",
    () => t("erase"),
    (close) => (
      <>
        <p>{t("erase-question", { what: tell(erasing.what), days: KEPT_DAYS })}</p>
        <Button
          picture="shell/export"
          text={t("erase-backup")}
          kind="primary"
          test="export"
          onClick={() => backUp().catch(showTrouble)}
        />
        <div class="actions">
          <Button picture="shell/back" text={t("keep")} onClick={close} />
          <Button
            picture="shell/bin"
            text={t("erase")}
            kind="danger"
            test="confirm"
            onClick={() => [close(), erase(erasing).catch(showTrouble)]}
          />
        </div>
      </>
    ),
  );
}

/** What can still be taken back. */
export function Erased() {
  return useStored(readTrash)?.map((erased) => (
    <section key={erased.updated} class="offer">
      <p>{t("erased", { what: tell(erased.what), day: dayInWords(erased.updated) })}</p>
      <Button
        picture="shell/undo"
        text={t("undo")}
        test="take-back"
        onClick={() =>
          takeBack(erased)
            .then(() => migrate([]))
            .catch(showTrouble)
        }
      />
      <Button
        picture="shell/bin"
        text={t("erase-now")}
        onClick={() => forget(erased).catch(showTrouble)}
      />
    </section>
  ));
}
