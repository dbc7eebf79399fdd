// What has happened in a game: its latest line, and the log.

import { Creature } from "../../../art/creature";
import { screensOf } from "../../../games/games";
import { t } from "../../../i18n/words";
import type { StoryLine } from "../../../net/protocol";
import { openDialog } from "../../../ui/dialog";
import { type Table, useTable } from "../table";

/** A line in words, saying so if a clock or a stand-in played it. "" if it is not worth telling. */
export function told(table: Table, line: StoryLine): string {
  const text = screensOf(table).told(table, line);
  return text && line.played_by ? t(`story.by-${line.played_by}`, { line: text }) : text;
}

/** The lines that are worth telling, newest first. */
const toldLines = (table: Table) =>
  (table.view.play?.story ?? [])
    .map((line) => ({ ...line, text: told(table, line) }))
    .filter(({ text }) => text)
    .reverse();

export const openLog = () => openDialog(t("story.title"), Log);

function Log() {
  const table = useTable();
  const lines = toldLines(table);
  if (lines.length === 0) return <p class="note">{t("story.empty")}</p>;
  return (
    <ol class="log bare-list">
      {lines.map(({ number, seat, text }) => (
        <li key={number}>
          {seat >= 0 && <Creature name={table.creature(seat)} />}
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}

/** A screen reader has already heard this line, so it is not told again. */
export function LatestLine({ table }: { table: Table }) {
  const [line] = toldLines(table);
  return (
    <p key={line?.number} class="latest" aria-hidden="true">
      {line?.seat >= 0 && <Creature name={table.creature(line.seat)} />}
      <span>{line?.text}</span>
    </p>
  );
}
