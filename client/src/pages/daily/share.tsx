// A day's result to paste into a chat. It has scores only, so it spoils nothing.

import { t } from "../../i18n/words";
import type { DayLine, Scores } from "../../net/protocol";
import { Copyable } from "../../ui/controls/copy";
import { useShareable } from "../table/invite/addresses";
import { dayInWords, PARTS, type Part, scoreOf } from "./days";

const MOST_MARKS = 3;
/** So many turns over par lose one mark, and any more lose two. */
const NEARLY_PAR = 4;

export function Share({ line: { day, scores }, streak }: { line: DayLine; streak: number }) {
  const { link } = useShareable(`daily?day=${day}`);
  const parts = PARTS.flatMap((part) => {
    const [score, earned] = [scoreOf(scores, part), marksFor(scores, part)];
    const marks = "★".repeat(earned) + "☆".repeat(MOST_MARKS - earned);
    return score ? t("daily.share.line", { marks, part: t(`daily.${part}.name`), score }) : [];
  });
  const title = t("daily.share.title", { day: dayInWords(day) });
  const text = [title, ...parts, ...(streak > 1 ? [t("daily.streak", { days: streak })] : []), link].join(
    "\n",
  );
  return (
    <section class="panel daily-share">
      <Copyable label={t("challenge.result")} text={text} verb={t("challenge.copy-result")} />
    </section>
  );
}

function marksFor({ maze, riddle, puzzle }: Scores, part: Part): number {
  if (part === "puzzle") return puzzle?.stars ?? 0;
  if (part === "riddle") return riddle?.solved ? MOST_MARKS + 1 - riddle.guesses : 0;
  if (!maze?.found) return 0;
  const over = maze.turns - (maze.par ?? maze.turns);
  return MOST_MARKS - Number(over > 0) - Number(over > NEARLY_PAR);
}
