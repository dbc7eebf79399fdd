// Games and wins over time, as bars that a screen reader reads as a list.

import "./chart.css";
import { number } from "../../i18n/formats";
import { LANGUAGE, t } from "../../i18n/words";
import type { DayPlayed } from "../../net/protocol";
import { periodsOf, type Unit } from "./periods";

const FORMATS: Record<Unit, Intl.DateTimeFormatOptions> = {
  day: { day: "numeric", month: "short" },
  week: { day: "numeric", month: "short" },
  month: { month: "short", year: "numeric" },
  year: { year: "numeric" },
};

export function Chart({ days }: { days: DayPlayed[] }) {
  const now = new Date();
  const { unit, periods } = periodsOf(
    days,
    new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())),
  );
  const most = Math.max(...periods.map(({ games }) => games));
  const named = (start: Date) => start.toLocaleDateString(LANGUAGE, { ...FORMATS[unit], timeZone: "UTC" });
  return (
    <section class="panel stack">
      <h2>{t("you.over-time", { unit })}</h2>
      <ol class="chart bare-list">
        {periods.map(({ start, games, wins }) => {
          const inWords = t("you.period", { unit, when: named(start), games, wins });
          return (
            <li key={+start} title={inWords}>
              <span class="unseen">{inWords}</span>
              <small aria-hidden="true">{games > 0 && number(games)}</small>
              <span class="chart-bar" style={{ height: `${(7 * games) / most}rem` }}>
                <i style={{ height: `${(100 * wins) / (games || 1)}%` }} />
              </span>
            </li>
          );
        })}
      </ol>
      <p class="chart-foot note" aria-hidden="true">
        <span>{named(periods[0].start)}</span>
        <span class="chart-key">{t("you.wins")}</span>
        <span>{named(periods[periods.length - 1].start)}</span>
      </p>
    </section>
  );
}
