// How long each person has played on each of the last days, from tap to tap.
import { remember, remembered } from "../store/settings.js";

const DAY_MS = 86_400_000;
const DAYS = 7;
const LONGEST_PAUSE_MS = 60_000;

let lastTap = Number.NEGATIVE_INFINITY;

/** @param {number} time @returns {string} the date on the player's own calendar, as 2026-12-31 */
const dateOf = (time) =>
  new Date(time - 60_000 * new Date(time).getTimezoneOffset()).toISOString().slice(0, 10);

/** @returns {[string, Record<string, number>][]} milliseconds by date and person */
const week = () =>
  Object.entries(Object(remembered().played)).filter(
    ([date]) => date > dateOf(Date.now() - DAYS * DAY_MS),
  );

/** @param {string[]} players the ids of those at the screen that was tapped */
export function countTap(players) {
  const [now, played] = [Date.now(), Object.fromEntries(week())];
  const since = Math.min(Math.max(0, now - lastTap), LONGEST_PAUSE_MS);
  lastTap = now;
  if (!players.length) return;
  const today = { ...played[dateOf(now)] };
  for (const id of players) today[id] = (today[id] ?? 0) + since;
  remember({ played: { ...played, [dateOf(now)]: today } });
}

/** @param {import("../contract.js").Person} person */
export function minutesThisWeek({ keys }) {
  const times = week().flatMap(([, day]) => keys.map((key) => Number(day[key] ?? 0)));
  return Math.round(times.reduce((sum, time) => sum + time, 0) / 60_000);
}
