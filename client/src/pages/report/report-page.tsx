// The report page: a table's finished games, for the host who opened it.

import "./report-page.css";
import "./print.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dateAndTime } from "../../i18n/formats";
import { t } from "../../i18n/words";
import type { ReportedGame, ResultView } from "../../net/protocol";
import { useFetched } from "../../net/use-fetched";
import { Button, LinkButton } from "../../ui/controls/button";
import { Select } from "../../ui/controls/fields";
import { Frame, Narrow } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { DeleteTable } from "../table/menu/delete-table";
import { GameReport } from "./game-report";

const query = new URLSearchParams(location.search);
const code = encodeURIComponent(query.get("table")?.toUpperCase() ?? "");
const key = encodeURIComponent(query.get("key") ?? "");

export function ReportPage() {
  const [deleted, setDeleted] = useState(false);
  const games = useFetched<ReportedGame[]>(`tables/${code}/reports?key=${key}`);
  useTitle(t("report.page-title"));
  useEffect(() => {
    document.documentElement.classList.add("prints-report");
  }, []);
  const deleteTable = (
    <DeleteTable route={`tables/${code}/delete?key=${key}`} onDeleted={() => setDeleted(true)} />
  );
  if (deleted) return <Notice text={t("report.deleted")} />;
  if (games.refusal?.code === "table.missing") return <Gone deleteTable={deleteTable} />;
  if (games.refusal) {
    return (
      <Notice text={games.refusal.message}>
        {games.refusal.code !== "table.owner-only" && (
          <Button onPress={games.reload}>{t("review.retry")}</Button>
        )}
      </Notice>
    );
  }
  if (!games.value) return <Notice text={t("report.working")} />;
  if (games.value.length === 0) return <Notice text={t("report.not-finished")}>{deleteTable}</Notice>;
  const back = (
    <LinkButton look="quiet" icon="back" label={t("review.back-to-table")} href={`${code}?key=${key}`}>
      {t("review.table")}
    </LinkButton>
  );
  return (
    <Frame class="report-page" title={t("report.title")} tools={back}>
      <Games games={games.value} deleteTable={deleteTable} />
    </Frame>
  );
}

function Games({ games, deleteTable }: { games: ReportedGame[]; deleteTable: ComponentChildren }) {
  const own = games.filter((each) => each.code === code);
  const wanted = games.find(
    (each) => each.code === (query.get("at") ?? code) && `${each.began}` === query.get("game"),
  );
  const [game, setGame] = useState(wanted ?? own[own.length - 1] ?? games[0]);
  const nameOf = (each: ReportedGame) => {
    const when = dateAndTime(each.ended);
    return own.includes(each)
      ? t("report.game-at", { number: own.indexOf(each) + 1, when })
      : t("report.pair-at", { names: each.names, when });
  };
  const choose = (chosen: ReportedGame) => {
    setGame(chosen);
    history.replaceState(null, "", `report?table=${code}&game=${chosen.began}&at=${chosen.code}&key=${key}`);
  };
  return (
    <GameReport game={game} title={nameOf(game)} tableKey={key} deleteTable={deleteTable}>
      {games.length > 1 && (
        <Select
          label={t("report.game")}
          unlabelled
          value={game}
          onChange={choose}
          choices={games.map((each) => [each, nameOf(each)] as const)}
        />
      )}
    </GameReport>
  );
}

/** Results outlast a table that was pruned, so its owner can still delete those. */
function Gone({ deleteTable }: { deleteTable: ComponentChildren }) {
  const results = useFetched<ResultView[]>("results").value;
  const left = results?.some((result) => result.owner && [result.code, result.class_code].includes(code));
  return (
    <Notice text={t("table.pruned")}>
      {left && <p>{t("report.results-left")}</p>}
      {left && deleteTable}
    </Notice>
  );
}

const Notice = ({ text, children }: { text: string; children?: ComponentChildren }) => (
  <Frame title={t("report.title")}>
    <Narrow>
      <p class="lead" role="status">
        {text}
      </p>
      {children}
      <LinkButton href="./">{t("ui.back-home")}</LinkButton>
    </Narrow>
  </Frame>
);
