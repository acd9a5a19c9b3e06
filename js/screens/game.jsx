// A saved game, from where it stands to its end. Every move is saved before it is shown.
import { openImport } from "../dialogs/import.jsx";
import { openSeating, peopleOf, reseat, Seating } from "../dialogs/seating.jsx";
import { exportGame, openSend } from "../dialogs/send.jsx";
import { request } from "../engine/client.js";
import { rename, revisit } from "../page/address.js";
import { Button, Notice } from "../page/controls.jsx";
import { showScreen, toast } from "../page/screen.js";
import { t } from "../page/words.js";
import { Problem } from "../problem.js";
import { gameInfo } from "../site.js";
import { Stale } from "../store/database.js";
import { commit, readSave, sameSave } from "../store/device.js";
import { Table } from "../table/table.jsx";
import { Turns } from "../table/turns.jsx";
import { showEnding } from "./ending.jsx";
import { loadEngine } from "./loading.jsx";

/** @import { Change, Save, Size } from "../contract.js" */

/** The record that `window.burrow.record()` gives. */
export const current = { record: /** @type {string | null} */ (null) };

/** @type {(route: import("../page/address.js").Route, signal: AbortSignal) => Promise<void>} */
export async function resumeGame({ subject }, signal) {
  await readSave(subject); // a game that is not there needs no Python
  await loadEngine(signal);
  await play(subject, signal);
}

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
export async function play(id, signal) {
  let save = await readSave(id);
  signal.throwIfAborted();
  current.record = save.record;
  rename(`game/${id}`);
  if (save.offered?.length) return askWhoPlays(save);

  /** @param {Change} change */
  const keep = async (change) => {
    await commit(change, [save]);
    [save] = change.saves;
    if (!signal.aborted) current.record = save.record;
  };
  /** @param {Size} size */
  const lay = (size) =>
    request("open_game", { save, size }).catch(async (error) => {
      const damaged = error instanceof Problem && error.code === "damaged-save";
      if (damaged) await keep({ saves: [{ ...save, damaged }], results: [] });
      throw error;
    });
  /** Lays the table anew if a dialog, or another tab, has changed the save. */
  const catchUp = async () => {
    const stored = await readSave(id).catch(() => save);
    if (signal.aborted || sameSave(stored, save)) return;
    if (stored.record !== save.record) toast(t("toast-other-tab"));
    revisit();
  };
  const send = () => openSend(id).then(catchUp);

  const table = new Table(gameInfo(save.game), lay, signal);
  const turns = new Turns(table, () => (
    <div class="panel card far">
      <Button picture="shell/send" text={t("send")} kind="primary" test="send" onClick={send} />
      <Button
        picture="shell/import"
        text={t("paste-reply")}
        test="import"
        onClick={() => openImport()}
      />
    </div>
  ));
  table.save = keep;
  table.views.tools = () => turns.tools();
  table.menuEntries = [
    ["shell/send", "send", send],
    ["shell/export", "export-game", () => exportGame(id)],
  ];
  if (save.toMove !== null && (peopleOf(save).length > 1 || save.away.length)) {
    table.menuEntries.push(["shell/device", "link-who", () => openSeating(id).then(catchUp)]);
  }
  try {
    await showEnding(table, await turns.run(), save, send);
  } catch (error) {
    if (!(error instanceof Stale) || signal.aborted) throw error;
    toast(t("toast-other-tab"));
    revisit();
  }
}

/** @param {Save} save its sender left more than one seat open */
function askWhoPlays(save) {
  const offered = save.offered ?? [];
  const here = [offered.find((seat) => seat === save.toMove) ?? offered[0]];
  /** @param {number[]} away */
  const confirm = (away) => reseat(save.id, away).then(revisit);
  showScreen("menu", () => (
    <Notice picture="shell/device" title={t("link-who")}>
      <Seating save={save} here={here} among={offered} confirm={t("play")} onConfirm={confirm} />
    </Notice>
  ));
}
