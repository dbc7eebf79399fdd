// The board that a player sees large: their own, or another with their square marked on it.

import { t } from "../../../../i18n/words";
import { Board, circleAt } from "../../board/board";
import { boardName } from "../../board/paint";
import { pointOf, squareOf, trackAt } from "../../board/squares";
import { colourOf } from "../../facts";
import { BoardTitle } from "../../play/big-board";
import type { PartyTable } from "../facts";
import { crowdOn } from "./crowd";

export function OwnBoard({ table, seat, index }: { table: PartyTable; seat: number; index: number }) {
  const { boards, rows, pieces, choice } = table.play;
  const own = pieces[seat];
  const chosen = choice ?? table.sent(seat);
  const isOwn = index === own.board;
  // They are marked on any board, to show where each would lead after a later swap.
  const moves = chosen ? [] : table.offers("move");
  const name = boardName(boards, index);
  return (
    <Board
      board={boards[index]}
      index={index}
      rows={rows}
      labels
      pieces={crowdOn(table, index, seat)}
      lit={squareOf(own)}
      ghost={isOwn ? undefined : colourOf(table, seat)}
      landings={moves.map(({ value }) => value as string)}
      onLand={(value) => table.act({ ...moves[0], value })}
      label={t("enigma.board.described", { board: name, squares: trackAt(boards[index], squareOf(own)) })}
    >
      <BoardTitle name={name} />
      {isOwn && chosen?.verb === "move" && (
        <circle
          class="board-ghost"
          {...circleAt(pointOf(chosen.value as string, own.goal, rows))}
          r="5"
          fill={colourOf(table, seat)}
        />
      )}
    </Board>
  );
}
