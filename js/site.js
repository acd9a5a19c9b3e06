// What the build wrote into the page: the games, the languages and the files.
/** @import { GameInfo, Site } from "./types.js" */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/** Sites of one owner share an origin, so every cache, store and lock is named by our folder. */
export const namespace = `burrow:${new URL(".", location.href).pathname}`;

export const HUMAN = "human";

/**
 * @param {string} name
 * @returns {GameInfo | undefined}
 */
export function gameInfo(name) {
  return site.games.find((game) => game.name === name);
}

/** @type {(seats: { level: string }[]) => number[]} the seats that people play */
export const humanSeats = (seats) =>
  seats.flatMap((seat, index) => (seat.level === HUMAN ? [index] : []));
