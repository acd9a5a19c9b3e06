// A table's menu, and the table in words.
import { openSettings } from "../dialogs/settings.jsx";
import { passGate } from "../household/gate.jsx";
import { go } from "../page/address.js";
import { Button } from "../page/controls.jsx";
import { openDialog } from "../page/dialog.jsx";
import { focus } from "../page/screen.js";
import { describe } from "../page/words.js";

/** @import { MessageId } from "../contract.js" */
/** @import { Table } from "./table.jsx" */

/** @param {Table} table */
export async function readTable(table) {
  const lines = await table.ask("reading", {});
  if (table.signal.aborted) return;
  openDialog("shell/list", "read-table", () => (
    <ul class="reading">
      {lines.map((phrases, index) => (
        <li key={index}>{describe(phrases, table.board.names)}</li>
      ))}
    </ul>
  ));
  focus(document.querySelector("dialog[open] .dialog-body"));
}

/** @param {Table} table */
export function openMenu(table) {
  openDialog("shell/menu", "game-menu", (close) => {
    /**
     * @param {MessageId} label
     * @param {string} picture
     * @param {(() => unknown) | undefined} act
     * @param {boolean} [isGated]
     */
    function entry(label, picture, act, isGated) {
      async function choose() {
        close();
        if (!isGated || (await passGate())) await act?.();
      }
      return act && <Button picture={picture} label={label} onClick={choose} />;
    }
    return (
      <div class="stack">
        {entry("to-menu", "shell/home", () => go(""))}
        {entry("settings", "shell/settings", () => openSettings(table.game))}
        {table.laid.menu.map(([id, picture, gated]) => entry(id, picture, table.acts[id], gated))}
        {entry("read-table", "shell/list", () => readTable(table))}
      </div>
    );
  });
}
