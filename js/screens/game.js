// A game from its address to its end, saved after every move.
import { ask, request } from "../engine/client.js";
import { quoted, rename, revisit } from "../page/address.js";
import { button, h } from "../page/dom.js";
import { exportFile } from "../page/files.js";
import { toast } from "../page/toast.js";
import { t } from "../page/words.js";
import { Problem } from "../problem.js";
import { gameInfo, HUMAN, site } from "../site.js";
import { Stale } from "../store/database.js";
import * as saves from "../store/saves.js";
import { Table } from "../table/table.js";
import { Turns } from "../table/turns.js";
import { showEnding } from "./ending.js";
import { openImport } from "./import.js";
import { loadEngine } from "./loading.js";
import { openSend } from "./send.js";

/** @import { Route } from "../page/address.js" */
/** @import { Seat, Size, Summary } from "../types.js" */
/**
 * @typedef {object} Plan all that a new game starts from
 * @property {string} game
 * @property {Partial<Seat>[]} seats
 * @property {Record<string, string>} options
 * @property {number | string} [seed]
 * @property {number[]} [away]
 * @property {boolean} [hintsOff]
 * @property {string} [daily]
 */

const RECORD_FAULTS = ["not-a-record", "not-json", "field", "move", "too-large", "newer"];

/** The record that `window.burrow.record()` gives. */
export const current = { record: /** @type {string | null} */ (null) };

/** @type {(route: Route, signal: AbortSignal) => Promise<void>} */
export function playFromAddress({ query }, signal) {
  const {
    game = "",
    seats = `${HUMAN},${site.levels[0]}`,
    seed,
    hints = "on",
    ...options
  } = Object.fromEntries(query);
  if (!gameInfo(game)) throw unknownGame(game);
  if (hints !== "on" && hints !== "off") {
    throw new Problem("option-value", { option: "hints", value: quoted(hints), known: "on, off" });
  }
  const whole = seed !== undefined && /^\d+$/.test(seed) && Number.isSafeInteger(Number(seed));
  const plan = {
    game,
    options,
    seats: seats.split(",").map((level) => ({ level: level.trim() })),
    seed: whole ? Number(seed) : seed,
    hintsOff: hints === "off",
  };
  return startGame(plan, signal);
}

/** @param {string} name */
export function unknownGame(name) {
  const known = site.games.map((game) => game.name).join(", ");
  return new Problem("unknown-game", { value: quoted(name), known });
}

/** @type {(plan: Plan, signal: AbortSignal) => Promise<void>} */
export async function startGame(
  { game, seats, options, seed, away = [], hintsOff, daily },
  signal,
) {
  await loadEngine(signal);
  const meta = {
    id: saves.newId(),
    date: new Date().toISOString(),
    seats,
    hintsOff: hintsOff || undefined,
    daily,
  };
  const summary = await ask("create", { game, seed: seed ?? null, options, meta });
  signal.throwIfAborted();
  await play(await saves.keep(saves.newSave(summary, { away })), signal);
}

/** @param {string} id */
export async function findSave(id) {
  const { stored, save } = await saves.find(id);
  if (save) return save;
  throw stored === undefined
    ? new Problem("no-save", { value: quoted(id) })
    : new Problem("damaged-save");
}

/** @type {(route: Route, signal: AbortSignal) => Promise<void>} */
export async function resumeGame({ subject }, signal) {
  await findSave(subject);
  await loadEngine(signal);
  // Read again, since another tab may have played on in the meantime.
  await play(await findSave(subject), signal);
}

/**
 * @param {saves.Save} stored
 * @param {AbortSignal} signal
 * @param {number | null} [seen] if given, the moves after this many are first shown, once
 */
export async function play(stored, signal, seen = null) {
  signal.throwIfAborted();
  let save = stored;
  current.record = save.record;
  rename(`game/${save.id}`);

  /** @param {Partial<saves.Save>} changes */
  const change = async (changes) => {
    save = await saves.keep({ ...save, ...changes, id: save.id, damaged: false }, save);
    if (!signal.aborted) current.record = save.record;
  };
  /** @param {Size} size */
  const lay = (size) => {
    const given = { record: save.record, size, away: save.away, sent: save.sent, seen };
    seen = null;
    return request("open_game", given).catch(async (error) => {
      if (error instanceof Problem && RECORD_FAULTS.includes(error.code)) {
        await saves.keep({ ...save, damaged: true }, save);
        throw new Problem("damaged-save", {}, error.english);
      }
      throw error;
    });
  };
  const send = async () => {
    const before = save;
    await openSend(save, (changes) =>
      table.channel.exchange(
        async () => {},
        () => change(changes),
      ),
    );
    // Who plays where, and what can be taken back, may have changed.
    const changed = before.sent !== save.sent || String(before.away) !== String(save.away);
    if (changed && !signal.aborted) revisit();
  };

  const table = new Table(save.game, save.seats, lay, signal);
  table.options = save.options;
  table.menuEntries = [
    ["shell/send", "send", send],
    ["shell/export", "export-game", () => exportGame(save)],
  ];
  const turns = new Turns(table, {
    save: change,
    tools: gameInfo(save.game)?.hints && !save.hintsOff ? ["undo", "hint"] : ["undo"],
    farPanel: () =>
      h(
        "div",
        { class: "panel card far" },
        button("shell/send", t("send"), send, { class: "button primary", "data-test": "send" }),
        button("shell/import", t("paste-reply"), openImport, { "data-test": "import" }),
      ),
  });
  try {
    const frame = await turns.run();
    await showEnding(table, frame, save, send);
  } catch (error) {
    if (!(error instanceof Stale) || signal.aborted) throw error;
    toast(t("toast-other-tab"));
    revisit();
  }
}

/** @param {Summary} summary */
export function exportGame({ game, id, record }) {
  exportFile(`burrow-${game}-${id.slice(0, 6)}`, record);
}
