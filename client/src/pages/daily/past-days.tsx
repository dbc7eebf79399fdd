// The latest days, each with a dot for every part that is done.

import { useState } from "preact/hooks";
import { t } from "../../i18n/words";
import type { DailyOverview } from "../../net/protocol";
import { Button } from "../../ui/controls/button";
import { dayInWords, doneCount, lineOf, PARTS } from "./days";

const MS_IN_A_DAY = 86_400_000;
const AT_FIRST = 12;

export function PastDays({ overview, shown }: { overview: DailyOverview; shown: string }) {
  const [all, setAll] = useState(false);
  const today = Date.parse(overview.today);
  const length = all ? (today - Date.parse(overview.earliest)) / MS_IN_A_DAY + 1 : AT_FIRST;
  const days = Array.from({ length }, (_, ago) =>
    new Date(today - ago * MS_IN_A_DAY).toISOString().slice(0, 10),
  );
  return (
    <>
      <h3>{t("daily.past")}</h3>
      <ol class="past-days bare-list">
        {days.map((day) => {
          const { scores, in_streak } = lineOf(overview, day);
          return (
            <li key={day}>
              <a
                href={`daily?day=${day}`}
                class={in_streak ? "in-streak" : ""}
                aria-current={day === shown ? "date" : undefined}
              >
                <span class="unseen">
                  {t("daily.past-day", { day: dayInWords(day), done: doneCount(scores) })}
                </span>
                <small aria-hidden="true">{dayInWords(day, { month: "short" })}</small>
                <b aria-hidden="true">{dayInWords(day, { day: "numeric" })}</b>
                <span class="past-dots">
                  {PARTS.map((part) => (
                    <i key={part} class={scores[part] ? "done" : ""} />
                  ))}
                </span>
              </a>
            </li>
          );
        })}
      </ol>
      {!all && (
        <Button look="quiet" onPress={() => setAll(true)}>
          {t("daily.earlier")}
        </Button>
      )}
    </>
  );
}
