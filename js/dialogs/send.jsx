// "Send this game": a link to share, copy or scan. It is made from what is stored, not from a tab.
import { useMemo, useState } from "preact/hooks";
import { ask } from "../engine/client.js";
import { go } from "../page/address.js";
import { Choice, Icon } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { Awaited, toastTrouble } from "../page/errors.jsx";
import { copyText, exportFile } from "../page/files.js";
import { toast } from "../page/screen.js";
import { phrase, t } from "../page/words.js";
import { changeDevice, changeSave, readSave } from "../store/device.js";
import { Link, urlOf } from "./link.jsx";
import { peopleOf, Seating } from "./seating.jsx";

/** @import { Save } from "../contract.js" */

/** @type {Record<string, string>} */
const PURPOSES = { carry: "shell/export", turns: "shell/far" };

/** @param {string} id */
export async function exportGame(id) {
  const save = await readSave(id);
  const text = await ask("export_game", { save }).catch(toastTrouble);
  if (text) exportFile(`burrow-${save.game}-${id.slice(0, 6)}`, text);
}

/** @param {string} id */
export async function openSend(id) {
  const save = await readSave(id);
  return openDialog("shell/send", "send", () => <Send save={save} />);
}

/** @param {string} id once the seats are settled, the share sheet opens at one tap */
export async function sendTurn(id) {
  try {
    const { link } = await changeSave(id, (save) => ask("send", { save, carry: false }));
    if ("share" in navigator) return await navigator.share({ title: "Burrow", url: urlOf(link) });
    if (await copyText(urlOf(link))) toast(t("toast-copied"));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // the sender's choice
  }
  await openSend(id);
}

/** @type {(save: Save, saves?: string[]) => Promise<void>} both homes begin the very same game */
export async function playAgainByLink(save, saves = []) {
  const { open, wanted } = await changeDevice(
    (device) => ask("rematch_by_link", { save, looked_up: saves, device }),
    { saves },
  );
  return open ? go(`game/${open}`, { replace: true }) : playAgainByLink(save, wanted);
}

/** @param {{ save: Save }} props */
function Send({ save }) {
  const [split, setSplit] = useState(save.away.length > 0);
  const [purpose, setPurpose] = useState(split ? "turns" : "carry");
  const [people, unfinished] = [peopleOf(save), save.toMove !== null];
  const carry = purpose === "carry";
  // Saved before the link shows: a phone may end this page while the chat app is open.
  const sending = useMemo(
    () => (carry || split) && changeSave(save.id, (save) => ask("send", { save, carry })),
    [carry, split],
  );
  return (
    <>
      {unfinished && people.length > 1 && (
        <Choice
          name="purpose"
          legend={t("send-why")}
          values={Object.keys(PURPOSES)}
          chosen={purpose}
          label={(value) => [<Icon key="icon" name={PURPOSES[value]} />, phrase(`send-${value}`)]}
          onChange={setPurpose}
        />
      )}
      {sending ? (
        <Awaited work={sending}>{({ link }) => <Link hash={link} />}</Awaited>
      ) : (
        <Seating
          save={save}
          here={people.slice(0, 1)}
          split
          confirm="send-confirm"
          onSeated={() => setSplit(true)}
        />
      )}
      {unfinished && <p class="small">{t("send-trust")}</p>}
    </>
  );
}
