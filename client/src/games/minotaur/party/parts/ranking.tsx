// A list of the leaders, with this screen's player always in it. Its rows slide to their places.

import "./ranking.css";
import type { ComponentChildren } from "preact";
import { Creature } from "../../../../art/creature";
import { type PartyTable, seatsOf } from "../table";

const MOST = { phone: 6, tv: 10 };

interface RankingProps {
  table: PartyTable;
  /** The seats to list, the first at the top. */
  order: number[];
  /** What stands before a seat's creature, and after its name. */
  cells: (seat: number) => [before: ComponentChildren, after: ComponentChildren];
}

export function Ranking({ table, order, cells }: RankingProps) {
  const own = table.play.seat;
  const rows = Math.min(table.lineup.length, table.onTv ? MOST.tv : MOST.phone);
  const shown = order.slice(0, rows);
  if (own !== null && order.indexOf(own) >= rows) shown[rows - 1] = own;
  return (
    <ul class="ranking bare-list" style={{ "--rows": rows }}>
      {seatsOf(table)
        .filter((seat) => shown.includes(seat))
        .map((seat) => {
          const [before, after] = cells(seat);
          return (
            <li key={seat} class={seat === own ? "own" : ""} style={{ "--row": shown.indexOf(seat) }}>
              {before && <span class="ranking-place">{before}</span>}
              <Creature name={table.creature(seat)} />
              <span class="one-line" dir="auto">
                {table.name(seat)}
              </span>
              {after}
            </li>
          );
        })}
    </ul>
  );
}
