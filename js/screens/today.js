// One game a day, the same for everybody.
import { gameInfo, HUMAN, site } from "../site.js";
import * as saves from "../store/saves.js";
import { lastSeats } from "../store/shelf.js";
import { play, startGame, unknownGame } from "./game.js";
import { loadEngine } from "./loading.js";

/** @import { Route } from "../page/address.js" */

/** The date on the player's own calendar, as 2026-12-31. */
function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** @type {(route: Route, signal: AbortSignal) => Promise<void>} */
export async function playToday({ subject: game }, signal) {
  if (!gameInfo(game)?.daily) throw unknownGame(game);
  await loadEngine(signal);
  const daily = today();
  const begun = (await saves.list()).saves.find(
    (save) => save.game === game && save.daily === daily && !save.guest,
  );
  if (begun) return play(begun, signal);
  const person = lastSeats().find((seat) => seat.level === HUMAN) ?? { level: HUMAN };
  const seats = [person, { level: site.levels[1] }];
  return startGame(
    { game, seats, options: {}, seed: Number(daily.replaceAll("-", "")), daily },
    signal,
  );
}
