// Takes in a file or some text: a game, a backup, a box, or a link among other words.
import { useRef, useState } from "preact/hooks";
import { ask } from "../engine/client.js";
import { restore } from "../family/backup.js";
import { MOST_BYTES } from "../family/backup-file.js";
import { passGate } from "../family/gate.jsx";
import { settledHome } from "../family/home.js";
import { go } from "../page/address.js";
import { Button } from "../page/controls.jsx";
import { closeDialogs, openDialog } from "../page/dialog.jsx";
import { Awaited, toastTrouble } from "../page/errors.jsx";
import { readText, toBase64 } from "../page/files.js";
import { loadTheRest } from "../page/lazy.js";
import { refresh, toast } from "../page/screen.js";
import { t, tell } from "../page/words.js";
import { Problem } from "../problem.js";
import { changeDevice, withOnly } from "../store/device.js";

/** @import { Receipt } from "../contract.js" */

const MOST_GAME_BYTES = 8 * 2 ** 20;
const LARGE_BYTES = 2 ** 20;

/** @type {number | undefined} how far a backup has been restored, from 0 to 1 */
let progress;

/** @param {File | string} input */
export async function takeIn(input) {
  const isFile = typeof input !== "string";
  const given = { isFile, text: isFile ? await toBase64(input) : input };
  await Promise.all([loadTheRest(), settledHome()]);
  const origins = new Set([await ask("origin_in", { given })]);
  const receipt = await changeDevice(
    (device) => ask("receive", { given, device: withOnly(device, origins) }),
    { isStrict: (receipt) => !receipt.open }, // a game can be played from memory, but a box would be lost
  );
  if (receipt.note) toast(tell(receipt.note));
  return receipt;
}

/** @type {(file: File) => Promise<Partial<Receipt>>} a large backup is too much for Python at once */
async function takeInFile(file) {
  if (file.size > MOST_BYTES) throw new Problem("backup-too-large");
  const text = file.size > LARGE_BYTES ? await readText(file) : "";
  const isBackup = text.includes('"burrow-shelf"');
  const fields = isBackup && !text.includes("\ufffd") && (await parse(text));
  if (fields?.kind === "burrow-shelf") return { backup: fields };
  if (file.size > MOST_GAME_BYTES) throw new Problem(isBackup ? "backup-damaged" : "too-large");
  return takeIn(file);
}

/** @param {string} text */
const parse = async (text) => new Response(text).json().catch(() => undefined);

/** @type {(receipt: Partial<Receipt>, replace?: boolean) => void} */
export function openBox({ game, box, namesake }, replace = false) {
  go(`new/${game}`, { replace, state: { box, namesake } });
}

/** @type {(input: File | string, isOpen: () => boolean) => Promise<void>} */
async function importAndOpen(input, isOpen) {
  const receipt = await (typeof input === "string" ? takeIn(input) : takeInFile(input));
  if (receipt.backup) await restoreBackup(receipt.backup, isOpen);
  else if (!isOpen()) return;
  else if (receipt.invitation) go(receipt.invitation.link.slice(2));
  else if (receipt.open) go(`game/${receipt.open}`);
  else openBox(receipt);
}

/** @type {(backup: Record<string, unknown>, isOpen: () => boolean) => Promise<void>} */
async function restoreBackup(backup, isOpen) {
  await loadTheRest();
  if (!(await passGate())) return closeDialogs();
  try {
    const { note, alike } = await restore(backup, (share) => {
      progress = share;
      if (isOpen()) refresh();
    });
    if (isOpen()) closeDialogs();
    toast([tell(note), alike ? t("note-alike") : ""].join("\n").trim());
  } catch (error) {
    if (isOpen()) throw error;
    toastTrouble(error);
  } finally {
    progress = undefined;
  }
}

/** @param {File | string} [given] is imported at once. If the dialog is closed, the work goes on. */
export async function openImport(given) {
  let isOpen = true;
  const start = (/** @type {File | string} */ input) => importAndOpen(input, () => isOpen);
  const first = given ? start(given) : undefined;
  await openDialog("shell/import", "import", () => <Import first={first} start={start} />);
  isOpen = false;
}

/** @param {AbortSignal} signal until then, whatever is pasted or dropped on the page is imported */
export function importFromAnywhere(signal) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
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
      {progress !== undefined && <progress value={progress} aria-label={t("import")} />}
      <div class="fault">{work && <Awaited work={work} />}</div>
    </form>
  );
}
