// Today's three on the home page: what is done, the streak, and when the next come.

import "./today.css";
import { Figure, Icon } from "../../art/art";
import { t } from "../../i18n/words";
import { doneCount, FIGURES, isLost, lineOf, PARTS, scoreOf, timeToNext, useOverview } from "../daily/days";

/** It has its full size before the server has answered, so that nothing moves under a finger. */
export function Today() {
  const { overview } = useOverview();
  const line = overview && lineOf(overview, overview.today);
  const finished = line && doneCount(line.scores) === PARTS.length;
  return (
    <a class={`today ${finished ? "finished" : ""}`} href="daily">
      <span class="today-words">
        <h2>{finished ? t("daily.all-done") : t("daily.title")}</h2>
        <b>{overview && t("daily.streak", { days: overview.streak.days })}</b>
        <span class="note">{overview && timeToNext(overview)}</span>
      </span>
      {PARTS.map((part) => {
        const score = line && scoreOf(line.scores, part);
        return (
          <span key={part} class={`today-part ${score ? "done" : ""}`}>
            <span class="today-picture">
              <Figure name={FIGURES[part]} />
              {score && <Icon name={isLost(line.scores, part) ? "cross" : "check"} />}
            </span>
            <b>{t(`daily.${part}.name`)}</b>
            <span class="note">
              {line && (score ?? t(line.begun.includes(part) ? "daily.begun" : "daily.to-play"))}
            </span>
          </span>
        );
      })}
    </a>
  );
}
