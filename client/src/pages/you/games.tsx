// Your games and your best runs. Each leads to its review, or says why it cannot.

import { useState } from "preact/hooks";
import { Figure, Icon } from "../../art/art";
import type { GameName } from "../../games/names";
import { LANGUAGE, t } from "../../i18n/words";
import { api } from "../../net/api";
import type { History, PastGame } from "../../net/protocol";
import { Button } from "../../ui/controls/button";

const keyOf = ({ code, opened, began }: PastGame) => `${code} ${opened} ${began}`;

function dateOf({ ended, estimated }: PastGame): string {
  const date = new Date(1000 * ended).toLocaleDateString(LANGUAGE, { dateStyle: "medium" });
  return estimated ? t("you.about", { date }) : date;
}

function outcomeOf({ reason, players, place, won, shared, turns }: PastGame): string {
  if (reason === "stopped" || place === null) return t("home.yours.stopped");
  if (players === 1) return turns ? t("challenge.outcome.finished", { turns }) : t("home.yours.no-treasure");
  if (won) return t("you.won");
  if (players > 2) return t("review.party.placed", { place, players });
  return shared ? t("result.draw") : t("you.lost");
}

function titleOf({ game, players, others }: PastGame): string {
  const name = t(`games.${game as GameName}.name`);
  if (players === 1) return t("you.alone", { game: name });
  const more = players - 1 - others.length;
  return t("you.against", { game: name, names: more > 0 ? [...others, t("you.others", { more })] : others });
}

export function Games({ history }: { history: History }) {
  const [older, setOlder] = useState<PastGame[]>([]);
  const fetched = [...history.games, ...older];
  const more = async () =>
    setOlder([...older, ...(await api<History>(`history?skip=${fetched.length}`)).games]);
  // A game that ends meanwhile moves the others down by one, and so one comes twice.
  const games = [...new Map(fetched.map((game) => [keyOf(game), game])).values()];
  return (
    <section class="panel stack">
      <h2>{t("home.yours.title")}</h2>
      <ul class="past-games bare-list">
        {games.map((game) => (
          <Row
            key={keyOf(game)}
            game={game}
            figure={
              game.won && game.players > 1 ? "wreath" : game.game === "enigma" ? "sphinx" : "minotaur-token"
            }
            title={titleOf(game)}
            detail={dateOf(game)}
            outcome={outcomeOf(game)}
          />
        ))}
      </ul>
      {fetched.length < history.listed && <Button onPress={more}>{t("you.older")}</Button>}
    </section>
  );
}

export function BestRuns({ runs }: Pick<History, "runs">) {
  if (runs.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t("you.best-runs")}</h2>
      <ul class="past-games bare-list">
        {runs.map(([{ width, height, turns, knockbacks, finishes }, game]) => (
          <Row
            key={`${width} ${height}`}
            game={game}
            figure="treasure"
            title={t("you.best-of", { width, height, finishes })}
            detail={t("you.run", { date: dateOf(game), knockbacks })}
            outcome={t("challenge.outcome.finished", { turns })}
          />
        ))}
      </ul>
    </section>
  );
}

interface RowProps {
  game: PastGame;
  figure: string;
  title: string;
  detail: string;
  outcome: string;
}

function Row({ game: { code, began, pruned, has_record }, figure, title, detail, outcome }: RowProps) {
  const excuse = !has_record ? t("you.no-record") : pruned ? t("you.pruned") : "";
  const inside = (
    <>
      <Figure name={figure} />
      <span class="past-words">
        <b>{title}</b>
        <span class="note">{detail}</span>
        {excuse && <span class="note">{excuse}</span>}
      </span>
      <b class="past-outcome">{outcome}</b>
    </>
  );
  return (
    <li>
      {excuse ? (
        <div class="past-game">{inside}</div>
      ) : (
        <a class="past-game" href={`review?table=${code}&game=${began}`}>
          {inside}
          <Icon name="forward" />
          <span class="unseen">{t("review.title")}</span>
        </a>
      )}
    </li>
  );
}
