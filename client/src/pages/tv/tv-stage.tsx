// A game on a TV: the boards, and beside them what is happening.

import type { ComponentChildren } from "preact";
import { t } from "../../i18n/words";
import { Clocks } from "../table/play/clocks";
import { LatestLine } from "../table/play/story";
import type { Table } from "../table/table";

interface TvStageProps {
  table: Table;
  /** It is given a box of definite size, and must fit itself in. */
  boards: ComponentChildren;
  class?: string;
  /** The column beside the boards. */
  children: ComponentChildren;
}

export function TvStage({ table, boards, class: more = "", children }: TvStageProps) {
  const missing = !table.party && table.lineup.find((seat) => seat.away && seat.awaited && !seat.bot);
  return (
    <main class={`tv-stage ${more}`} tabIndex={-1}>
      <div class="stage-board">{boards}</div>
      <div class="tv-side">{children}</div>
      <div class="tv-foot">
        <LatestLine table={table} />
        {missing && <p class="warning">{t("seats.away-and-awaited", { name: missing.name })}</p>}
        <Clocks table={table} />
      </div>
    </main>
  );
}
