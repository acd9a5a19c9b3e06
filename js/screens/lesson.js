// "Show me how": a short scripted game in which only the next move can be tapped.
import { request } from "../engine/client.js";
import { go } from "../page/address.js";
import { button, h, icon, setState } from "../page/dom.js";
import { speak } from "../page/voice.js";
import { t } from "../page/words.js";
import { gameInfo, HUMAN, site } from "../site.js";
import { Table } from "../table/table.js";
import { Turns } from "../table/turns.js";
import { unknownGame } from "./game.js";
import { loadEngine } from "./loading.js";

/** @import { Route } from "../page/address.js" */

/** @type {(route: Route, signal: AbortSignal) => Promise<void>} */
export async function showLesson({ subject: game }, signal) {
  if (!gameInfo(game)?.lesson) throw unknownGame(game);
  await loadEngine(signal);
  const colours = Object.keys(site.colours);
  const seats = [HUMAN, site.levels[0]].map((level, seat) => ({
    name: "",
    colour: colours[seat],
    level,
  }));
  /** @type {Table} */
  const table = new Table(
    game,
    seats,
    (size) =>
      request("open_lesson", { game, size, meta: { seats }, position: table.frame?.position ?? 0 }),
    signal,
  );
  const frame = await new Turns(table, { save: async () => {}, tools: [] }).run();
  const play = button("shell/play", t("play"), () => go(`new/${game}`, { replace: true }), {
    class: "button primary",
    "data-test": "play",
  });
  const panel = h(
    "section",
    { class: "panel card notice" },
    icon(frame.caption.picture ?? "shell/star", "hero"),
    h("h2", {}, t("lesson-done")),
    h("div", { class: "actions" }, play),
  );
  table.board.element.append(h("div", { class: "veil" }, panel));
  play.focus();
  table.board.controls.clear();
  speak(t("lesson-done"));
  setState("over");
}
