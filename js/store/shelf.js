// The family's shelf: who plays here, and how their games went.
import { Problem } from "../problem.js";
import { HUMAN, site } from "../site.js";
import { erase, readAll, write } from "./database.js";
import * as saves from "./saves.js";
import { remember, rememberedList } from "./settings.js";

/** @import { Review, Seat } from "../types.js" */
/**
 * @typedef {Seat & { here: boolean, won: boolean, memory: number | null }} Player
 * @typedef {{ version: number, id: string, game: string, ended: number, players: Player[] }} Result
 */

const VERSION = 1;
const PREFIX = "result:";
const FILE_KIND = "burrow-shelf";
const RUN = 3; // wins or losses in a row, before another level is suggested
const MAX_NAME = 48; // 24 letters, of which any may take two code units

/** The same child, however the name was typed; without a name, known by the pawn. */
export const identity = (/** @type {Seat} */ seat) =>
  seat.name ? `name:${seat.name.normalize().toLowerCase()}` : `pawn:${seat.colour}`;

export const people = () => rememberedList("people").filter(saves.isSeat);
export const lastSeats = () => rememberedList("lastSeats").filter(saves.isSeat);

/** @param {Seat[]} seats */
export function rememberSeats(seats) {
  remember({ lastSeats: seats, people: merged(people(), seats) });
}

/**
 * @param {Seat[]} known
 * @param {Seat[]} newer
 */
function merged(known, newer) {
  const named = [...known, ...newer].filter((seat) => seat.name && seat.level === HUMAN);
  const plain = named.map(({ name, colour, level }) => ({ name, colour, level }));
  return [...new Map(plain.map((seat) => [identity(seat), seat])).values()];
}

/**
 * @param {saves.Save} save a finished game
 * @param {(Review | null)[]} reviews
 */
export function addResult(save, reviews) {
  const players = save.seats.map((seat, index) => ({
    ...seat,
    here: seat.level === HUMAN && !save.away.includes(index),
    won: save.winner === index,
    memory: reviews[index]?.memory ?? null,
  }));
  const result = { version: VERSION, id: save.id, game: save.game, ended: Date.now(), players };
  return write(PREFIX + save.id, result);
}

/** @returns {Promise<Result[]>} the oldest first */
export async function results() {
  const stored = (await readAll(PREFIX)).map(([, value]) => value);
  return stored.filter(isResult).sort((a, b) => a.ended - b.ended);
}

/**
 * The strongest computer at the table, or HUMAN where only people played.
 * @param {Seat[]} seats
 */
export function opponentLevel(seats) {
  return site.levels.findLast((level) => seats.some((seat) => seat.level === level)) ?? HUMAN;
}

/**
 * Another level, after the computer has lost or won several games in a row against these people.
 * @param {saves.Save} save
 */
export async function suggestLevel(save) {
  const level = opponentLevel(save.seats);
  /** @param {Seat[]} seats */
  const company = (seats) =>
    String(
      seats
        .filter((seat) => seat.level === HUMAN)
        .map(identity)
        .sort(),
    );
  if (level === HUMAN || !company(save.seats)) return undefined;
  const run = (await results())
    .filter(
      (result) => result.game === save.game && company(result.players) === company(save.seats),
    )
    .slice(-RUN);
  if (run.length < RUN || run.some((result) => opponentLevel(result.players) !== level)) {
    return undefined;
  }
  const winners = run.map((result) => result.players.find((player) => player.won));
  const harder = winners.every((winner) => winner?.level === HUMAN);
  const easier = winners.every((winner) => winner && winner.level !== HUMAN);
  const other = site.levels[site.levels.indexOf(level) + (harder ? 1 : -1)];
  return (harder || easier) && other ? { from: level, to: other, harder } : undefined;
}

export async function exportShelf() {
  const shelf = { kind: FILE_KIND, version: VERSION, people: people(), results: await results() };
  return JSON.stringify(shelf);
}

/**
 * @param {string} text
 * @returns {any} the file's fields, if it is a shelf at all
 */
export function parseShelf(text) {
  try {
    const fields = JSON.parse(text);
    return fields?.kind === FILE_KIND ? fields : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Adds what is not here yet. A file with anything wrong in it adds nothing.
 * @param {any} shelf from `parseShelf`
 * @returns {Promise<number>} how many games were new
 */
export async function importShelf(shelf) {
  if (shelf.version > VERSION) throw new Problem("newer");
  for (const [field, isSound] of Object.entries({ people: isPerson, results: isResult })) {
    const sound = Array.isArray(shelf[field]) && shelf[field].every(isSound);
    if (!sound) throw new Problem("shelf", { field });
  }
  if (shelf.version !== VERSION) throw new Problem("shelf", { field: "version" });
  const known = new Set((await results()).map((result) => result.id));
  const before = known.size;
  for (const result of shelf.results) {
    if (!known.has(result.id)) await write(PREFIX + result.id, result);
    known.add(result.id);
  }
  remember({ people: merged(shelf.people, people()) });
  return known.size - before;
}

/** Forgets the names, the results and the finished games. Unfinished games stay. */
export async function eraseShelf() {
  remember({ people: [], lastSeats: [] });
  await erase((await readAll(PREFIX)).map(([id]) => PREFIX + id));
  const finished = (await saves.list()).saves.filter((save) => save.toMove === null);
  await saves.remove(...finished.map((save) => save.id));
}

/** @param {unknown} seat */
function isPerson(seat) {
  return saves.isSeat(seat) && seat.name.length <= MAX_NAME;
}

/**
 * @param {any} result
 * @returns {result is Result}
 */
function isResult(result) {
  return (
    result?.version === VERSION &&
    typeof result.id === "string" &&
    typeof result.game === "string" &&
    Number.isFinite(result.ended) &&
    Array.isArray(result.players) &&
    result.players.every(
      (/** @type {any} */ player) =>
        isPerson(player) &&
        [player.here, player.won].every((flag) => typeof flag === "boolean") &&
        (player.memory === null ||
          (typeof player.memory === "number" && player.memory >= 0 && player.memory <= 1)),
    )
  );
}
