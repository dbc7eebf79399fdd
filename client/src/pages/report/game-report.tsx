// One game's report: its heading, its downloads, and its questions beside its players.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { download } from "../../net/api";
import type { Report, ReportedGame } from "../../net/protocol";
import { useFetched } from "../../net/use-fetched";
import { Button } from "../../ui/controls/button";
import { Segments, Toggle } from "../../ui/controls/fields";
import { Pupils } from "./pupils";
import { Questions } from "./questions";

interface Props {
  game: ReportedGame;
  title: string;
  tableKey: string;
  deleteTable: ComponentChildren;
  /** The way to the table's other games. */
  children: ComponentChildren;
}

export function GameReport({ game, title, tableKey, deleteTable, children }: Props) {
  const route = (file = "") => `tables/${game.code}/reports/${game.began}${file}?key=${tableKey}`;
  const { value: report, refusal, reload } = useFetched<Report>(route());
  const [named, setNamed] = useState(true);
  const day = new Date(1000 * game.ended).toISOString().slice(0, 10);
  const save = (kind: string) =>
    download(route(`/${kind}`), `clew-${day}-${game.code}-${game.began}.${kind}`);
  return (
    <main class="report page-column stack" tabIndex={-1}>
      <div class="report-head">
        <div>
          <h2>{title}</h2>
          <p role="status">{refusal?.message ?? (report ? summaryOf(report) : t("report.working"))}</p>
        </div>
        <div class="row report-controls">
          {children}
          {refusal && <Button onPress={reload}>{t("review.retry")}</Button>}
        </div>
      </div>
      <div class="row report-controls">
        <Button look="quiet" icon="download" onPress={() => save("xlsx")}>
          {t("report.xlsx")}
        </Button>
        <Button look="quiet" icon="download" onPress={() => save("csv")}>
          {t("report.csv")}
        </Button>
        <Button look="quiet" icon="print" onPress={() => print()}>
          {t("report.print")}
        </Button>
        {deleteTable}
        <Toggle label={t("report.show-names")} value={named} onChange={setNamed} />
      </div>
      {report && report.questions.length > 0 && <Parts report={report} named={named} />}
    </main>
  );
}

/** A narrow screen shows one part at a time. Without names there are only the questions. */
function Parts({ report, named }: { report: Report; named: boolean }) {
  const [shown, setShown] = useState("questions");
  const parts = [
    ["questions", t("report.questions")],
    ["pupils", t("report.players")],
  ] as const;
  return (
    <>
      {named && (
        <Segments label={t("report.show")} unlabelled value={shown} onChange={setShown} choices={parts} />
      )}
      <div class="report-parts" data-shown={named ? shown : "questions"}>
        {named && <Pupils report={report} />}
        <Questions report={report} named={named} />
      </div>
    </>
  );
}

function summaryOf({ pupils, questions }: Report): string {
  if (questions.length === 0) return t("report.no-questions");
  const total = (count: "solved" | "asked") => pupils.reduce((sum, { tally }) => sum + tally[count], 0);
  return t("report.summary", {
    players: pupils.length,
    questions: questions.length,
    share: total("solved") / total("asked"),
  });
}
