// Today's three, or those of a past day: how each stands, a result to paste, and the way to other days.

import "./daily.css";
import { Figure, Meander } from "../../art/art";
import { t } from "../../i18n/words";
import type { DailyOverview } from "../../net/protocol";
import { LinkButton } from "../../ui/controls/button";
import { Frame, Narrow } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { dayInWords, doneCount, lineOf, PARTS, timeToNext, useOverview } from "./days";
import { PartRow } from "./part-row";
import { PastDays } from "./past-days";
import { DayPuzzle } from "./puzzle";
import { Riddle } from "./riddle";
import { Share } from "./share";

/** A part's address always has its day, so it stays with that day when midnight passes. */
export function DailyPage() {
  const query = new URLSearchParams(location.search);
  const [day, part] = [query.get("day") ?? "", query.get("part")];
  useTitle(t("screen.title", { yourTurn: false, game: t("daily.title") }));
  if (day && part === "riddle") return <Riddle day={day} />;
  if (day && part === "puzzle") return <DayPuzzle day={day} />;
  return <Overview asked={day} />;
}

/** With no day `asked` for, it follows today. */
function Overview({ asked }: { asked: string }) {
  const { overview, trouble } = useOverview(asked);
  if (!overview) {
    return (
      <Frame>
        <Narrow>
          <p class="lead">{trouble || t("daily.loading")}</p>
          {trouble && <LinkButton href="daily">{t("daily.to-today")}</LinkButton>}
        </Narrow>
      </Frame>
    );
  }
  return (
    <Frame>
      <Day overview={overview} day={asked || overview.today} trouble={trouble} />
    </Frame>
  );
}

function Day({ overview, day, trouble }: { overview: DailyOverview; day: string; trouble: string }) {
  const { today, streak } = overview;
  const line = lineOf(overview, day);
  const done = doneCount(line.scores);
  const next = PARTS.find((part) => !line.scores[part]);
  return (
    <main class="daily page-column two-columns" tabIndex={-1}>
      <div class="stack">
        <section class="daily-poster card-face raised">
          <Meander />
          <div>
            {day === today && <b>{dayInWords(day)}</b>}
            <h2>{day === today ? t("daily.title") : t("daily.past-title", { day: dayInWords(day) })}</h2>
            <p>{next ? t("daily.pitch") : t("daily.all-done")}</p>
          </div>
          <Figure name={next ? "clew" : "wreath"} />
        </section>
        {trouble && (
          <p class="warning" role="status">
            {trouble}
          </p>
        )}
        {day < today && <p class="note">{t("daily.outside-streak")}</p>}
        {day !== today && <LinkButton href="daily">{t("daily.to-today")}</LinkButton>}
        <ol class="stack bare-list">
          {PARTS.map((part) => (
            <PartRow key={part} part={part} line={line} next={part === next} />
          ))}
        </ol>
      </div>
      <div class="stack">
        {done > 0 && <Share line={line} streak={day === today ? streak.days : 0} />}
        <section class="panel stack">
          <div class="daily-streak">
            <h2>{t("daily.streak", { days: streak.days })}</h2>
            <span class="note">{timeToNext(overview)}</span>
          </div>
          {streak.best > streak.days && <p class="note">{t("daily.best", { days: streak.best })}</p>}
          <PastDays overview={overview} shown={day} />
        </section>
      </div>
    </main>
  );
}
