// Takes in a file or some text: a game, a backup, a box, or a link among other words.

import { useRef, useState } from "preact/hooks";
import { loadBackup } from "../backup/load.js";
import { passGate } from "../household/gate.jsx";
import { transact } from "../household/transact.js";
import { go } from "../page/address.js";
import { Button } from "../page/controls.jsx";
import { closeDialogs, openDialog } from "../page/dialog.jsx";
import { Awaited } from "../page/errors.jsx";
import { toBase64 } from "../page/files.js";
import { loadTheRest } from "../page/lazy.js";
import { toast } from "../page/screen.js";
import { t, tell } from "../page/words.js";

/** @import { Receipt } from "../contract.js" */

const MOST_GAME_BYTES = 8 * 2 ** 20;

/** @param {File | string} input */
export async function takeIn(input) {
  const isFile = typeof input !== "string";
  const text = isFile ? await toBase64(input) : input;
  await loadTheRest();
  const receipt = await transact("receive", { text, is_file: isFile });
  if (receipt.note) toast(tell(receipt.note));
  return receipt;
}

/**
 * Shows a box that has come in among its game's ways to play.
 * @param {Partial<Receipt>} receipt
 * @param {boolean} [replace]
 */
export function openBox({ game, box, namesake }, replace = false) {
  go(`new/${game}`, { replace, state: { box, namesake } });
}

/**
 * Takes a file or a link in, and opens it unless the dialog has closed meanwhile.
 * @param {File | string} input
 * @param {() => boolean} isOpen
 */
async function importAndOpen(input, isOpen) {
  // Only a backup may be larger than a game, and it is read a piece at a time.
  const isLarge = typeof input !== "string" && input.size > MOST_GAME_BYTES;
  const receipt = isLarge ? undefined : await takeIn(input);
  if (!receipt || receipt.isBackup) await restoreBackup(new Blob([input]));
  else if (!isOpen()) return;
  else if (receipt.invitation) go(receipt.invitation.link.slice(2));
  else if (receipt.pairing) go(receipt.pairing.slice(2));
  else if (receipt.open) go(`game/${receipt.open}`);
  else openBox(receipt);
}

/** @param {Blob} file */
async function restoreBackup(file) {
  const { restore } = await loadBackup();
  const isPassed = await passGate();
  closeDialogs();
  if (isPassed) restore(file);
}

/**
 * @param {File | string} [given] is imported at once. If the dialog is closed, the work goes on.
 * @param {import("../contract.js").MessageId} [lead] says what to open
 */
export async function openImport(given, lead) {
  let isOpen = true;
  /** @param {File | string} input */
  const start = (input) => importAndOpen(input, () => isOpen);
  const first = given ? start(given) : undefined;
  await openDialog("shell/import", "import", () => (
    <>
      {lead && <p>{t(lead)}</p>}
      <Import first={first} start={start} />
    </>
  ));
  isOpen = false;
}

/** @param {AbortSignal} signal until then, whatever is pasted or dropped on the page is imported */
export function importFromAnywhere(signal) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const take = (event, data) => {
    const input = data?.files[0] ?? (data?.getData("text") || data?.getData("text/uri-list"));
    const typed = typeof input === "string" && event.target instanceof HTMLInputElement;
    if (!input || typed) return;
    event.preventDefault();
    closeDialogs();
    openImport(input);
  };
  document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  document.addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
}

/** @param {{ first?: Promise<void>, start: (input: File | string) => Promise<void> }} props */
function Import({ first, start }) {
  const [work, setWork] = useState(first);
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
  const submit = (event) => {
    event.preventDefault();
    setWork(start(String(new FormData(event.currentTarget).get("text"))));
  };
  const browse = () => picker.current?.click();
  const pick = () => {
    const file = picker.current?.files?.[0];
    if (file) setWork(start(file).finally(() => picker.current?.form?.reset()));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="stack">
        {t("import-link")}
        <input
          type="text"
          name="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          data-test="pasted"
        />
      </label>
      <Button type="submit" picture="shell/play" label="import-open" test="open-link" />
      <Button picture="shell/import" label="import-file" onClick={browse} />
      <input type="file" hidden ref={picker} onChange={pick} />
      <div class="fault">{work && <Awaited work={work} />}</div>
    </form>
  );
}
