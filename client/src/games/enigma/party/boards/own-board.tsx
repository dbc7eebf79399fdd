// The board that a player sees large: their own, or another with their square marked on it.

import { circleAt } from "../../board/board";
import { pointOf } from "../../board/squares";
import { SeatBoard } from "../../play/big-board";
import { colourOf } from "../../table";
import type { PartyTable } from "../table";
import { crowdOn } from "./crowd";

export function OwnBoard({ table, seat, index }: { table: PartyTable; seat: number; index: number }) {
  const { rows, pieces, choice } = table.play;
  const own = pieces[seat];
  const chosen = choice ?? table.sent(seat);
  const isOwn = index === own.board;
  // They are marked on any board, to show where each would lead after a later swap.
  const moves = chosen ? [] : table.offers("move");

  return (
    <SeatBoard table={table} place={seat} index={index} pieces={crowdOn(table, index, seat)} moves={moves}>
      {isOwn && chosen?.verb === "move" && (
        <circle
          class="board-ghost"
          {...circleAt(pointOf(chosen.value as string, own.goal, rows))}
          r="5"
          fill={colourOf(table, seat)}
        />
      )}
    </SeatBoard>
  );
}
