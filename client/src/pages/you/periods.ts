// Days of play, gathered into the dozen or so periods that a chart has room for.

import type { DayPlayed } from "../../net/protocol";

export type Unit = "day" | "week" | "month" | "year";

interface Period {
  /** Its first day, at midnight in UTC. */
  start: Date;
  games: number;
  wins: number;
}

const MOST = 14;
const FEWEST = 7;

/** The first day of the period that is so many before a day's own. Weeks begin on Monday. */
function startOf(unit: Unit, day: Date, before = 0): Date {
  const [year, month, date] = [day.getUTCFullYear(), day.getUTCMonth(), day.getUTCDate()];
  const starts = {
    day: Date.UTC(year, month, date - before),
    week: Date.UTC(year, month, date - ((day.getUTCDay() + 6) % 7) - 7 * before),
    month: Date.UTC(year, month - before, 1),
    year: Date.UTC(year - before, 0, 1),
  };
  return new Date(starts[unit]);
}

/** The shortest periods that reach from the first game to today, oldest first. `days` has at least one. */
export function periodsOf(days: DayPlayed[], today: Date): { unit: Unit; periods: Period[] } {
  const first = new Date(days[0].day);
  const last = new Date(Math.max(+today, +new Date(days[days.length - 1].day)));
  const unit =
    (["day", "week", "month"] as const).find((each) => startOf(each, last, MOST - 1) <= first) ?? "year";
  const periods = Array.from({ length: MOST }, (_, at) => ({
    start: startOf(unit, last, MOST - 1 - at),
    games: 0,
    wins: 0,
  }));
  for (const { day, games, wins } of days) {
    const start = +startOf(unit, new Date(day));
    const period = periods.find((each) => +each.start === start) ?? periods[0];
    period.games += games;
    period.wins += wins;
  }
  const from = periods.findIndex(({ games }) => games > 0);
  return { unit, periods: periods.slice(unit === "day" ? Math.min(from, MOST - FEWEST) : from) };
}
