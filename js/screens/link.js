// Takes in a game that came as a link.
import { ask } from "../engine/client.js";
import { go } from "../page/address.js";
import { button, group, h, icon, showScreen, toggle } from "../page/dom.js";
import { toast } from "../page/toast.js";
import { seatNames, t } from "../page/words.js";
import { humanSeats } from "../site.js";
import * as saves from "../store/saves.js";
import { shelve } from "./ending.js";
import { play } from "./game.js";
import { loadEngine } from "./loading.js";

/** @import { Route } from "../page/address.js" */
/** @import { Summary } from "../types.js" */

/** @type {(route: Route, signal: AbortSignal) => Promise<void>} */
export async function openLink({ subject }, signal) {
  await loadEngine(signal);
  const packed = subject.replace(/(%[0-9a-f]{2})+/gi, ""); // spaces and quotes that a chat app let in
  const { summary, away, carry } = await ask("read_link", { packed, fallback_id: saves.newId() });
  const { stored, save: known } = await saves.find(summary.id);
  const finished = summary.toMove === null;
  /** The seats that are played elsewhere, as seen from this device. */
  const ourView = async () => {
    if (finished) return [];
    return carry ? away : seatsElsewhere(summary, away, signal);
  };

  if (stored !== undefined && (!known || known.damaged)) {
    // A damaged save is never overwritten, so the game goes on under another name.
    Object.assign(summary, await ask("copy", { record: summary.record, new_id: saves.newId() }));
  } else if (known) {
    const standing = await ask("compare", { saved: known.record, incoming: summary.record });
    if (standing === "later") {
      const elsewhere = known.away.length ? known.away : await ourView();
      const sent = elsewhere.length ? summary.moves : 0;
      const save = await saves.keep({ ...known, ...summary, away: elsewhere, sent }, known);
      return finished
        ? replay(save, known.moves, signal)
        : play(save, signal, carry ? null : known.moves);
    }
    if (standing === "older") toast(t("toast-link-older"));
    if (standing === "conflicting") toast(t("toast-link-conflicting"));
    return finished && standing === "same" ? replay(known, 0, signal) : play(known, signal);
  }

  const elsewhere = await ourView();
  const sent = elsewhere.length ? summary.moves : 0;
  const save = await saves.keep(saves.newSave(summary, { away: elsewhere, sent }));
  return finished ? replay(save, 0, signal) : play(save, signal, carry ? null : 0);
}

/** @type {(save: saves.Save, position: number, signal: AbortSignal) => Promise<void>} */
async function replay(save, position, signal) {
  if (!save.shelved) await shelve(save, await ask("review", { record: save.record }));
  signal.throwIfAborted();
  go(`replay/${save.id}`, { parameters: position ? { at: String(position) } : {}, replace: true });
}

/**
 * The people's seats that are not played here. Asks, if the sender left more than one open.
 * @type {(summary: Summary, offered: number[], signal: AbortSignal) => Promise<number[]>}
 */
async function seatsElsewhere({ seats, toMove }, offered, signal) {
  const people = humanSeats(seats);
  const here = new Set(
    offered.length > 1 ? [offered.find((seat) => seat === toMove) ?? offered[0]] : offered,
  );
  if (offered.length > 1) {
    signal.throwIfAborted();
    const names = seatNames(seats);
    await new Promise((resolve) => {
      const start = button("shell/play", t("play"), () => resolve(null), {
        class: "button primary",
        "data-test": "play",
      });
      const keys = offered.map((seat) =>
        toggle([icon(`shell/pawn-${seats[seat].colour}`), names[seat]], here.has(seat), (on) => {
          if (on) here.add(seat);
          else here.delete(seat);
          start.disabled = !here.size;
        }),
      );
      const question = group([h("h1", {}, t("link-who"))], keys);
      showScreen(
        h("section", { class: "notice card" }, icon("shell/far", "hero"), question, start),
        "menu",
      );
    });
  }
  return people.filter((seat) => !here.has(seat));
}
