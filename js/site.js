// What the build wrote into the page: the games, the languages and the files.
import { Problem, quoted } from "./problem.js";

/** @type {import("./contract.js").Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/** Sites of one owner share an origin, so every cache, store and lock is named by our folder. */
export const namespace = `burrow:${new URL(".", location.href).pathname}`;

/** One may be named relative to the site, as that of `build.py serve` is. */
export const relayUrls = site.relays.map((relay) =>
  new URL(relay, location.href).href.replace(/^http/, "ws"),
);
export const relayNames = relayUrls.map((url) => new URL(url).host).join(", ");

export const HUMAN = "human";

/** @param {import("./contract.js").SeatFields} seat */
export const animalOf = ({ animal, level, colour }) =>
  animal ?? site.usualAnimals[level === HUMAN ? colour : level];

/**
 * @param {string} name
 * @param {"lesson"} [feature] that it must have
 */
export function gameInfo(name, feature) {
  const games = site.games.filter((game) => !feature || game[feature]);
  const found = games.find((game) => game.name === name);
  if (found) return found;
  const known = games.map((game) => game.name).join(", ");
  throw new Problem("unknown-game", { value: quoted(name), known });
}
