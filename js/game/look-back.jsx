// What the ending keeps behind a tap, for grown-ups.
import { go } from "../page/address.js";
import { Button, Icon, pawnOf } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { copyText } from "../page/files.js";
import { toast } from "../page/screen.js";
import { describe, t, tell } from "../page/words.js";

/** @import { Ending, Remark, Save } from "../contract.js" */

/** @type {(ending: Ending, save: Save, names: string[], send: () => void) => void} */
export function openLookBack({ finishers }, save, names, send) {
  /** @param {Remark} remark */
  const moment = ([message, picture, position]) => (
    <Button
      picture={picture}
      text={tell(message, names)}
      kind="remark"
      title={t("watch-moment")}
      onClick={() => go(`replay/${save.id}`, { parameters: { at: String(position) } })}
    >
      <Icon name="shell/play" kind="icon mini" />
    </Button>
  );
  openDialog(
    "shell/list",
    () => t("for-grown-ups"),
    (close) => (
      <>
        {finishers.map(
          ({ remark, details }, seat) =>
            remark && (
              <section key={seat} class="person">
                <h3>
                  <Icon name={pawnOf(save.seats[seat])} />
                  <bdi>{names[seat]}</bdi>
                </h3>
                {[remark, ...details].map(moment)}
              </section>
            ),
        )}
        <Button
          picture="shell/send"
          text={t("send")}
          test="send"
          onClick={() => [close(), send()]}
        />
      </>
    ),
  );
}

/** @type {(lines: Ending["share"], names: string[]) => Promise<void>} */
export async function copyResult(lines, names) {
  const text = lines.map((line) => describe(line, names, " · ")).join("\n");
  if (await copyText(text)) return toast(t("toast-copied"));
  openDialog(
    "shell/copy",
    () => t("copy-result"),
    () => (
      <>
        <p role="alert">{t("copy-failed")}</p>
        <textarea readOnly rows={lines.length + 1} value={text} aria-label={t("copy-result")} />
      </>
    ),
  );
}
