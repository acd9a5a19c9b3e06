// Turns a table whose game is over into its ending.
import { request } from "../engine/client.js";
import { focus, setState } from "../page/screen.js";
import { guardAgainstRun } from "../page/taps.js";
import { t } from "../page/words.js";

/**
 * @param {import("./table.jsx").Table} table
 * @param {import("../contract.js").Trophy[]} trophies
 * @param {import("../page/screen.js").View} buttons
 * @param {(id: string) => void} [onTap] told of a tap on something in the picture
 * @returns {Promise<never>} rejected by a fault
 */
export async function finish(table, trophies, buttons, onTap) {
  const { board, views, signal } = table;
  const showEnding = () => request("show_ending", { trophies });
  const frame = await table.feed.step(showEnding);
  table.layAgain = () => table.lay().then(showEnding);
  table.onSettled = () => {};
  views.tools = undefined;
  views.overlay = () => (
    <section class="panel ending" style={board.place(board.dock)} aria-label={t("game-over")}>
      {buttons()}
    </section>
  );
  board.onTouch = () => {};
  board.offer(frame.targets, (target) => {
    table.refuse(target, signal);
    onTap?.(target.id);
  });
  table.perform(frame).then(() => table.idle(signal));
  guardAgainstRun(board.element);
  focus(board.element.querySelector(".ending"));
  setState("over");
  return table.untilFault();
}
