// "Send this game": a link to share, copy or scan. It is made from what is stored, not from a tab.

import { useMemo, useState } from "preact/hooks";
import { savedGame, saveKey, transact } from "../household/transact.js";
import { goOn, presentVisit } from "../page/address.js";
import { Choice, Icon } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { Awaited, toastTrouble } from "../page/errors.jsx";
import { copyText } from "../page/files.js";
import { exportFile } from "../page/saving.jsx";
import { toast } from "../page/screen.js";
import { phrase, t } from "../page/words.js";
import { Link, urlOf } from "./link.jsx";
import { peopleOf, Seating } from "./seating.jsx";

/** @import { Save } from "../contract.js" */

/** @type {Record<string, string>} */
const PURPOSES = { carry: "shell/export", turns: "shell/far" };

/** @param {string} id */
export async function exportGame(id) {
  const file = await transact("export_game", { id }).catch(toastTrouble);
  if (file) exportFile(...file);
}

/** @param {string} id */
export async function openSend(id) {
  const save = await savedGame(id);
  return openDialog("shell/send", "send", () => <Send save={save} />);
}

/** @param {string} id once the seats are settled, the share sheet opens at one tap */
export async function sendTurn(id) {
  try {
    const link = await linkTo(id, false);
    if ("share" in navigator) return await navigator.share({ title: "Burrow", url: urlOf(link) });
    if (await copyText(urlOf(link))) toast(t("toast-copied"));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // the sender's choice
  }
  await openSend(id);
}

/** @param {Save} save both homes begin the very same game */
export async function playAgainByLink(save) {
  const visit = presentVisit();
  goOn(visit, `game/${await transact("rematch_by_link", { save })}`, { replace: true });
}

/**
 * Gives a game's link: for the far players or, with `carry`, for another screen.
 * @param {string} id
 * @param {boolean} carry
 * @returns {Promise<string>}
 */
const linkTo = (id, carry) => transact("send", { id, carry }, { keys: [saveKey(id)] });

/** @param {{ save: Save }} props */
function Send({ save }) {
  const [split, setSplit] = useState(save.away.length > 0);
  const [purpose, setPurpose] = useState(split ? "turns" : "carry");
  const people = peopleOf(save);
  const unfinished = save.toMove !== null;
  const carry = purpose === "carry";
  // Saved before the link shows: a phone may end this page while the chat app is open.
  const sending = useMemo(() => (carry || split) && linkTo(save.id, carry), [carry, split]);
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
        <Awaited work={sending}>{(link) => <Link hash={link} />}</Awaited>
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
