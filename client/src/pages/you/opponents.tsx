// Your record against each friend, or each bot.

import { useState } from "preact/hooks";
import type { GameName } from "../../games/names";
import { t } from "../../i18n/words";
import type { Opponent } from "../../net/protocol";
import { Button } from "../../ui/controls/button";

const SHOWN = 6;

const nameOf = ({ name, game, bot }: Opponent) =>
  bot ? t("you.bot", { game: t(`games.${game as GameName}.name`), level: bot }) : name;

export function Opponents({ title, opponents }: { title: string; opponents: Opponent[] }) {
  const [all, setAll] = useState(false);
  if (opponents.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      <ul class="opponents bare-list stack">
        {opponents.slice(0, all ? undefined : SHOWN).map((opponent, index) => {
          const { ahead, level, behind } = opponent;
          return (
            <li key={index}>
              <b class="one-line">
                <bdi>{nameOf(opponent)}</bdi>
              </b>
              <span class="note">{t("you.record", { ahead, level, behind })}</span>
              <span class="opponent-bar">
                <i style={{ flex: ahead }} />
                <i style={{ flex: level }} />
                <i style={{ flex: behind }} />
              </span>
            </li>
          );
        })}
      </ul>
      {opponents.length > SHOWN && (
        <Button look="quiet" onPress={() => setAll(!all)}>
          {all ? t("you.fewer") : t("you.all", { count: opponents.length })}
        </Button>
      )}
    </section>
  );
}
