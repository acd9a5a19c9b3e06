// How long each person has played on each of the last days, from tap to tap.
import * as v from "valibot";
import { remember, remembered } from "../store/settings.js";

const DAY_MS = 86_400_000;
const DAYS = 7;
const LONGEST_PAUSE_MS = 60_000;

let lastTap = Number.NEGATIVE_INFINITY;

/** @param {number} time @returns {string} the date on the player's own calendar, as 2026-12-31 */
const dateOf = (time) =>
  new Date(time - 60_000 * new Date(time).getTimezoneOffset()).toISOString().slice(0, 10);

/** Milliseconds, by date and by person. */
const PLAYED = v.fallback(v.record(v.string(), v.record(v.string(), v.number())), {});

function week() {
  const days = Object.entries(v.parse(PLAYED, remembered().played));
  return days.filter(([date]) => date > dateOf(Date.now() - DAYS * DAY_MS));
}

/** @param {string[]} players the ids of those at the screen that was tapped */
export function countTap(players) {
  const now = Date.now();
  const played = Object.fromEntries(week());
  const since = Math.min(Math.max(0, now - lastTap), LONGEST_PAUSE_MS);
  lastTap = now;
  if (!players.length) return;
  const today = { ...played[dateOf(now)] };
  for (const id of players) today[id] = (today[id] ?? 0) + since;
  remember({ played: { ...played, [dateOf(now)]: today } });
}

/** @param {import("../contract.js").Person} person */
export function minutesThisWeek({ keys }) {
  const times = week().flatMap(([, day]) => keys.map((key) => day[key] ?? 0));
  return Math.round(times.reduce((sum, time) => sum + time, 0) / 60_000);
}
