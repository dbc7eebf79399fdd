// Your open games, with those that wait for you first, and then your results and challenges.

import "./your-games.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GameName } from "../../games/names";
import { dateAndTime } from "../../i18n/formats";
import { listed, t } from "../../i18n/words";
import { api } from "../../net/api";
import type { OwnTable, Published, ResultView } from "../../net/protocol";
import { Button, LinkButton } from "../../ui/controls/button";
import { openDialog } from "../../ui/dialog";
import { onReturn } from "../../ui/input/listen";

const REFRESH_MS = 10_000;
const SHOWN = 2;

const tables = signal<OwnTable[]>([]);
const results = signal<ResultView[]>([]);
const challenges = signal<Published[]>([]);

const needsYou = (table: OwnTable) => table.your_turn || table.applications > 0;

async function refresh(): Promise<void> {
  const [open, finished] = await Promise.all([api<OwnTable[]>("tables"), api<ResultView[]>("results")]);
  tables.value = open.sort((one, other) => Number(needsYou(other)) - Number(needsYou(one)));
  results.value = finished;
  document.title = t("home.tab", { waiting: open.filter(needsYou).length });
}

export function YourGames() {
  useEffect(() => {
    const quietly = () => refresh().catch(() => null);
    quietly();
    api<Published[]>("challenges").then(
      (found) => {
        challenges.value = found;
      },
      () => null,
    );
    onReturn(quietly);
    setInterval(quietly, REFRESH_MS);
  }, []);
  const rows = [
    ...tables.value.map(openRow),
    ...results.value.map(resultRow),
    ...challenges.value.map(challengeRow),
  ];
  if (rows.length === 0) return null;
  return (
    <section class="your-games" aria-label={t("home.yours.title")}>
      {rows.slice(0, SHOWN)}
      {rows.length > SHOWN && (
        <Button look="quiet" onPress={() => openDialog(t("home.yours.title"), Everything)}>
          {t("home.yours.all")}
        </Button>
      )}
    </section>
  );
}

function Everything() {
  const groups = [
    [t("home.yours.open"), tables.value.map(openRow)],
    [t("home.yours.results"), results.value.map(resultRow)],
    [t("home.yours.challenges"), challenges.value.map(challengeRow)],
  ] as const;
  return groups.map(([title, rows]) => rows.length > 0 && [<h3 key={title}>{title}</h3>, rows]);
}

interface RowProps {
  href: string;
  title: string;
  detail: string;
  status: string;
  urgent?: boolean;
}

const Row = ({ href, title, detail, status, urgent }: RowProps) => (
  <a class="game-row" href={href}>
    <b>{title}</b>
    <span class="note one-line">{detail}</span>
    <span class={urgent ? "badge" : "note"}>{status}</span>
  </a>
);

const nameOf = (game: string) => t(`games.${game as GameName}.name`);

function openRow(table: OwnTable) {
  const { code, game, names, stage, your_turn, applications } = table;
  const status = applications
    ? t("home.yours.asked")
    : your_turn
      ? t("home.yours.your-turn")
      : t("home.yours.stage", { stage });
  return (
    <Row
      key={code}
      href={code}
      title={nameOf(game)}
      detail={listed(names)}
      status={status}
      urgent={needsYou(table)}
    />
  );
}

function resultRow({ code, began, ended, game, reason, seats, has_record, owner, class_code }: ResultView) {
  const winner = seats.find((seat) => seat.won);
  const shared = seats.filter((seat) => seat.yours).length > 1;
  const unwon =
    reason === "stopped" ? "home.yours.stopped" : seats.length > 1 ? "result.draw" : "home.yours.no-treasure";
  const status = winner ? t("home.yours.won", { you: winner.yours && !shared, name: winner.name }) : t(unwon);
  const detail = t("home.yours.played", { when: dateAndTime(ended), names: seats.map((seat) => seat.name) });
  const href = has_record ? `review?table=${code}&game=${began}` : code;
  return (
    <div key={`${code} ${began}`} class="result-row">
      <Row href={href} title={nameOf(game)} detail={detail} status={status} />
      {owner && game === "enigma" && (
        <LinkButton look="quiet" href={`report?table=${class_code ?? code}&game=${began}&at=${code}`}>
          {t("report.title")}
        </LinkButton>
      )}
    </div>
  );
}

const challengeRow = ({ id, published, width, height, attempts }: Published) => (
  <Row
    key={id}
    href={`challenge?id=${id}`}
    title={t("home.yours.challenge", { width, height })}
    detail={dateAndTime(published)}
    status={t("home.yours.runs", { runs: attempts })}
  />
);
