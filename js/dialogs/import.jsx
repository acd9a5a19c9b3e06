// Takes in a file or some text: a game, a shelf, a box, or a link among other words.
import { useRef, useState } from "preact/hooks";
import { ask } from "../engine/client.js";
import { go, revisit } from "../page/address.js";
import { Button } from "../page/controls.jsx";
import { closeDialogs, openDialog } from "../page/dialog.jsx";
import { Awaited } from "../page/errors.jsx";
import { toBase64 } from "../page/files.js";
import { loadTheRest } from "../page/lazy.js";
import { toast } from "../page/screen.js";
import { t, tell } from "../page/words.js";
import { changeDevice } from "../store/device.js";
import { adoptSettings } from "../store/settings.js";

/** @param {File | string} input */
export async function takeIn(input) {
  await loadTheRest();
  const base64 = typeof input === "string" ? "" : await toBase64(input);
  const receipt = await changeDevice(
    (device) =>
      typeof input === "string"
        ? ask("receive_text", { text: input, device })
        : ask("receive_file", { base64, device }),
    (receipt) => !receipt.open, // a game can be played from memory, but a shelf would be lost
  );
  adoptSettings(receipt.settings);
  if (receipt.note) toast(tell(receipt.note));
  return receipt;
}

/** @param {File | string} input */
async function importAndOpen(input) {
  const { open, invitation, box } = await takeIn(input);
  if (invitation) go(invitation.link.slice(2));
  else if (open) go(`game/${open}`);
  else if (box) go(`edit/${box}`);
  else revisit();
}

/** @param {File | string} [given] is imported at once */
export function openImport(given) {
  const work = given ? importAndOpen(given) : undefined;
  openDialog(
    "shell/import",
    () => t("import"),
    () => <Import first={work} />,
  );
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

/** @param {{ first?: Promise<void> }} props */
function Import({ first }) {
  const [work, setWork] = useState(first);
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {import("preact").TargetedSubmitEvent<HTMLFormElement>} event */
  const submit = (event) => {
    event.preventDefault();
    setWork(importAndOpen(String(new FormData(event.currentTarget).get("text"))));
  };
  const pick = () => {
    const file = picker.current?.files?.[0];
    if (file) setWork(importAndOpen(file).finally(() => picker.current?.form?.reset()));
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
      <Button type="submit" picture="shell/play" text={t("import-open")} test="open-link" />
      <Button
        picture="shell/import"
        text={t("import-file")}
        test="choose-file"
        onClick={() => picker.current?.click()}
      />
      <input type="file" hidden ref={picker} onChange={pick} />
      <div class="fault">{work && <Awaited work={work} />}</div>
    </form>
  );
}
