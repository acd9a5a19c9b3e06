// Saving a backup, and restoring one. Python does the work; this shows it.
import { ask } from "../engine/client.js";
import { runJob } from "../household/jobs.js";
import { Button } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { Awaited, asProblem, Explanation } from "../page/errors.jsx";
import { jsonFile, SaveButton, saveUnasked } from "../page/saving.jsx";
import { mount, refresh, toast } from "../page/screen.js";
import { t } from "../page/words.js";
import { adoptSettings, remembered } from "../store/settings.js";
import { ContentsList } from "./contents.jsx";
import { askQuestions } from "./questions.jsx";

/** @import { ComponentChild } from "preact" */
/** @import { Contents, Restored } from "../contract.js" */

export function backUp() {
  /** @type {number | undefined} */
  let share = 0;
  /** @param {number} [done] */
  const onProgress = (done) => {
    share = done;
    refresh();
  };
  const begin = () => ask("begin_backup", { settings: remembered() });
  const making = runJob(begin, { onProgress })
    .then(({ outcome, files: blobs }) => {
      const files = blobs.map((blob, at) => jsonFile(fileName(at, blobs.length), blob));
      return { contents: /** @type {Contents} */ (outcome), files, isSaved: saveUnasked(files) };
    })
    .finally(onProgress);
  return openDialog("shell/export", "shelf-export", () => (
    <>
      {share !== undefined && <progress value={share} aria-label={t("shelf-export")} />}
      <Awaited work={making}>
        {({ contents, files, isSaved }) => (
          <>
            <ContentsList contents={contents} lead="backup-holds" />
            {isSaved && <p>{t("backup-saved")}</p>}
            <p>{t("backup-private")}</p>
            <SaveButton files={files} kind={isSaved ? "" : "primary"} />
          </>
        )}
      </Awaited>
    </>
  ));
}

/**
 * @param {number} at
 * @param {number} count
 * @returns {string}
 */
const fileName = (at, count) => (count > 1 ? `burrow-shelf-${at + 1}-of-${count}` : "burrow-shelf");

/** @param {Blob} file its progress stays in view on every screen, and so does its end */
export async function restore(file) {
  const banner = Object.assign(document.createElement("aside"), { className: "banner card" });
  banner.dataset.test = "restore";
  document.body.append(banner);
  const dismiss = () => {
    mount(banner, null);
    banner.remove();
  };
  /** @param {number} share */
  const onProgress = (share) =>
    mount(banner, () => (
      <label>
        {t("restore-running")} <progress value={share} />
      </label>
    ));
  onProgress(0);
  const report = await outcomeOf(file, onProgress);
  const show = () => {
    dismiss();
    if (report) openDialog("shell/import", "restore-outcome", report);
    else toast(t("restore-called-off"));
  };
  // A dialog would break into a game.
  if (!report || document.body.dataset.state === "menu") show();
  else
    mount(banner, () => <Button picture="shell/import" label="restore-outcome" onClick={show} />);
}

/**
 * Restores a backup, and gives a view of what came of it.
 * @param {Blob} file
 * @param {(share: number) => void} onProgress
 * @returns {Promise<(() => ComponentChild) | null>}
 */
async function outcomeOf(file, onProgress) {
  const begin = () => ask("begin_restore", { size: file.size });
  try {
    const { outcome } = await runJob(begin, { files: [file], onProgress, onAsk: askQuestions });
    if (!outcome) return null;
    const { added, settings } = /** @type {Restored} */ (outcome);
    adoptSettings(settings);
    return () => <ContentsList contents={added} lead="restore-added" />;
  } catch (error) {
    const problem = asProblem(error);
    const isCutOff = ["storage", "storage-full", "engine"].includes(problem.code);
    return () => [
      <Explanation key="why" problem={problem} />,
      isCutOff && <p>{t("restore-cut-off")}</p>,
    ];
  }
}
