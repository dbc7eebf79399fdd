// One of a day's three: what it is or how it went, and the way in.

import { Figure, Icon } from "../../art/art";
import { t } from "../../i18n/words";
import { goTo } from "../../net/new-table";
import type { DayLine } from "../../net/protocol";
import { store } from "../../net/storage";
import { Button, LinkButton } from "../../ui/controls/button";
import { knownName, NameForm } from "../../ui/controls/name-form";
import { openDialog } from "../../ui/dialog";
import { askDaily, FIGURES, isLost, type Part, scoreOf } from "./days";

export function PartRow({ part, line, next }: { part: Part; line: DayLine; next: boolean }) {
  const { day, scores, begun } = line;
  const name = t(`daily.${part}.name`);
  const score = scoreOf(scores, part);
  const again = t(`daily.${part}.again`);
  const verb = score ? again : begun.includes(part) ? t("challenge.resume") : t("daily.play");
  const look = {
    look: score ? "quiet" : next ? "primary" : "plain",
    label: t("home.game-action", { game: name, action: verb }),
    next,
  } as const;
  return (
    <li class="panel daily-part">
      <Figure name={FIGURES[part]} />
      <div>
        <h3>{name}</h3>
        {score ? (
          <p class="daily-score">
            <Icon name={isLost(scores, part) ? "cross" : "check"} />
            {score}
          </p>
        ) : (
          <p class="note">{t(`daily.${part}.what`)}</p>
        )}
      </div>
      {part === "maze" && !score ? (
        <Button {...look} onPress={() => enterMaze(day)}>
          {verb}
        </Button>
      ) : (
        <LinkButton
          {...look}
          href={part === "maze" ? `challenge?id=daily-${day}` : `daily?day=${day}&part=${part}`}
        >
          {verb}
        </LinkButton>
      )}
    </li>
  );
}

/** The maze has a board, so it asks for a name if this browser knows none. */
function enterMaze(day: string): unknown {
  const run = async (name: string) => {
    const table = await askDaily<{ code: string }>(`${day}/maze`, { name });
    store("name", name);
    await goTo(table.code);
    return true;
  };
  if (knownName()) return run(knownName());
  return openDialog(t("daily.maze.name"), () => <NameForm verb={t("challenge.run")} onName={run} />);
}
