// The board of first attempts, with the bot's par in its place among them.

import "./attempts.css";
import { Figure, Icon } from "../../art/art";
import { number } from "../../i18n/formats";
import { t } from "../../i18n/words";
import { api } from "../../net/api";
import type { Attempt, Scoreboard } from "../../net/protocol";
import { Button, LinkButton } from "../../ui/controls/button";
import { toast } from "../../ui/toast";

const ICONS = { "knocked-out": "cross", live: "play", left: "pause", resigned: "flag" };

function stateOf({ result, open, live }: Attempt) {
  if (result !== "abandoned") return result;
  return live ? "live" : open ? "left" : "resigned";
}

export const outcomeOf = (attempt: Attempt): string =>
  t(`challenge.outcome.${stateOf(attempt)}`, { turns: attempt.turns });

interface BoardProps {
  board: Scoreboard;
  trouble: string;
  onChanged: (board: Scoreboard) => void;
}

export function Attempts({ board, trouble, onChanged }: BoardProps) {
  const { id, par, yours } = board;
  const attempts = board.attempts.filter(({ removed }) => !removed);
  const remove = async ({ table, name }: Attempt) => {
    const set = (removed: boolean) =>
      api<Scoreboard>(`challenges/${id}/remove`, { table, removed }).then(onChanged);
    await set(true);
    toast(t("challenge.removed", { name }), () => set(false));
  };
  const times = attempts.filter(({ result }) => result === "finished").map(({ turns }) => turns);
  const longest = Math.max(par ?? 1, ...times);
  const rows = attempts.map((attempt, index) => (
    <Row
      key={attempt.table ?? index}
      attempt={attempt}
      place={times.indexOf(attempt.turns) + 1}
      longest={longest}
      onRemove={yours ? () => remove(attempt) : undefined}
    />
  ));
  if (par) {
    rows.splice(
      times.filter((turns) => turns <= par).length,
      0,
      <li key="par" class="par">
        <span class="attempt-place">
          <Icon name="bot" />
        </span>
        <b>{t("challenge.par")}</b>
        <span class="attempt-turns">{t("challenge.outcome.finished", { turns: par })}</span>
        <Length share={par / longest} />
      </li>,
    );
  }
  return (
    <section class="stack">
      <h2>{t("challenge.board")}</h2>
      {trouble && (
        <p class="warning" role="status">
          {trouble}
        </p>
      )}
      {attempts.length < board.attempts.length && <p class="warning">{t("challenge.you-were-removed")}</p>}
      <ol class="attempts bare-list">{rows}</ol>
      {attempts.length === 0 && (
        <div class="no-attempts">
          <Figure name="treasure" />
          <p>{t("challenge.nobody")}</p>
        </div>
      )}
      <p class="note">{t("challenge.trust")}</p>
    </section>
  );
}

interface RowProps {
  attempt: Attempt;
  /** Finishers with equal turns share one. */
  place: number;
  longest: number;
  onRemove?: () => unknown;
}

function Row({ attempt, place, longest, onRemove }: RowProps) {
  const { name, yours, table, turns } = attempt;
  const state = stateOf(attempt);
  const finished = state === "finished";
  return (
    <li class={`${state} ${finished && place === 1 ? "best" : ""}`} aria-current={yours || undefined}>
      <span class="attempt-place">{finished ? number(place) : <Icon name={ICONS[state]} />}</span>
      <b class="one-line">
        <bdi>{name}</bdi>
      </b>
      <span class={finished ? "attempt-turns" : "attempt-state"}>{outcomeOf(attempt)}</span>
      {finished && <Length share={turns / longest} />}
      {table && <LinkButton look="quiet" icon="eye" href={table} label={t("challenge.watch", { name })} />}
      {onRemove && (
        <Button
          look="quiet"
          icon="trash"
          class="attempt-remove"
          label={t("challenge.remove", { name })}
          onPress={onRemove}
        />
      )}
    </li>
  );
}

/** A thread as long as the run was. */
const Length = ({ share }: { share: number }) => (
  <span class="attempt-thread">
    <i style={{ width: `${100 * share}%` }} />
  </span>
);
