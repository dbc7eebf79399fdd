// The page of one table: its lobby, its game or its result, as the latest view has it.

import { batch } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { screensSoFar, withScreens } from "../../games/games";
import { t } from "../../i18n/words";
import { Moments, skipMoments } from "../../moments/moments";
import { playMusicWhileOn } from "../../moments/music";
import { Connection, type EarlySocket } from "../../net/connection";
import type { TableView } from "../../net/protocol";
import { disguised, showsMinotaur } from "../../themes/preferences";
import { LinkButton } from "../../ui/controls/button";
import { closeAllDialogs } from "../../ui/dialog";
import { Frame, Narrow } from "../../ui/frame";
import { toast } from "../../ui/toast";
import { TvPage } from "../tv/tv-page";
import { keepAwake } from "./awake";
import { FreshLine } from "./chat/chat";
import { receiveLines } from "./chat/lines";
import { followTheTeacher } from "./class/moving";
import { tellLanguage } from "./language";
import { Lobby } from "./lobby/lobby";
import { TableTools } from "./menu/tools";
import { tellNews } from "./play/news";
import { Reactions } from "./play/reactions";
import { Result } from "./result/result";
import { currentTable, Table, withCreatureNames } from "./table";
import "./table-page.css";

export function openTablePage(code: string) {
  const query = new URLSearchParams(location.search);
  const onTv = query.has("tv");
  const key = encodeURIComponent(query.get("key") ?? "");
  const connection: Connection = new Connection(
    `api/tables/${code}/socket?patches=all&chat&key=${key}${onTv ? "&tv" : ""}`,
    {
      onView: withScreens((view) => receive(view, connection, onTv)),
      onChat: receiveLines,
      onRefusal: toast,
      onHello: (edition) => import.meta.url.includes(edition) || location.reload(),
    },
    (window as { earlySocket?: EarlySocket }).earlySocket,
  );
  document.documentElement.classList.toggle("tv", onTv);
  playMusicWhileOn();
  return <TablePage connection={connection} />;
}

function receive(view: TableView, connection: Connection, onTv: boolean): void {
  const before = currentTable.peek();
  const table = new Table(withCreatureNames(view), connection, onTv, before);
  batch(() => {
    const movedOn = before && (before.gameKey !== table.gameKey || !before.view.play !== !view.play);
    if (movedOn) skipMoments();
    // A dialog may hold one player's secret, so it never outlasts their turn at a shared device.
    if (movedOn || (table.shared && before?.view.play?.seat !== view.play?.seat)) closeAllDialogs();
    currentTable.value = table;
    showsMinotaur.value = table.game === "minotaur" && !onTv;
  });
  followTheTeacher(table);
  tellLanguage(table);
  if (before) tellNews(table, before);
}

function TablePage({ connection }: { connection: Connection }) {
  const table = connection.refusal.value ? null : currentTable.value;
  const unsettled = connection.outbox.requests.value.some((request) => request.type !== "draft");
  useEffect(() => keepAwake(!!table && (table.onTv || (!!table.view.play && !table.play.outcome))));
  useEffect(() => {
    if (!connection.refusal.value) return;
    closeAllDialogs();
    skipMoments();
  }, [connection.refusal.value]);
  useEffect(() => {
    if (table) document.title = titleOf(table, disguised.value);
  }, [table, disguised.value]);
  return (
    <div class="table-page" data-length={table?.view.length} data-unsettled={unsettled || undefined}>
      {connection.trouble.value && (
        <p class="trouble" role="alert">
          {connection.trouble.value}
        </p>
      )}
      {table ? <Shown table={table} /> : <NotYet refusal={connection.refusal.value} />}
      {table && <Reactions table={table} />}
      <Moments />
    </div>
  );
}

function Shown({ table }: { table: Table }) {
  const { lobby, play } = table.view;
  if (table.onTv) return <TvPage table={table} />;
  const { Play } = screensSoFar(table);
  return (
    <Frame fits={!lobby} title={<FreshLine />} tools={<TableTools table={table} />}>
      {lobby ? (
        <Lobby table={table} lobby={lobby} />
      ) : play?.outcome ? (
        <Result key={table.gameKey} table={table} />
      ) : (
        Play && <Play key={table.gameKey} table={table} />
      )}
    </Frame>
  );
}

const NotYet = ({ refusal }: { refusal: string }) => (
  <Frame>
    <Narrow>
      <p class="lead" role={refusal ? "alert" : undefined}>
        {refusal || t("connection.finding")}
      </p>
      {refusal && <LinkButton href="./">{t("ui.back-home")}</LinkButton>}
    </Narrow>
  </Frame>
);

function titleOf(table: Table, hidden: boolean): string {
  const yourTurn = !!table.view.play?.actions.length;
  if (hidden) return t("screen.disguised-title", { yourTurn });
  return t("screen.title", { yourTurn, game: t(`games.${table.game}.name`) });
}
