// All six boards with everyone on them, for the TV and for anyone who is not playing.

import "./all-boards.css";
import { useMemo } from "preact/hooks";
import { Board } from "../../board/board";
import { boardName } from "../../board/paint";
import { BoardTitle } from "../../play/big-board";
import type { PartyTable } from "../table";
import { crowdOn } from "./crowd";

export function AllBoards({ table }: { table: PartyTable }) {
  const { boards, rows, pieces } = table.play;
  // Forty people's ticks arrive between one move and the next.
  const drawn = [pieces, table.lineup.map(({ creature }) => creature)];
  return useMemo(
    () => (
      <div class="all-boards">
        {boards.map((board, index) => (
          <div key={index}>
            <Board
              board={board}
              index={index}
              rows={rows}
              pieces={crowdOn(table, index)}
              pieceSize={pieces.length > 12 ? 18 : 24}
              label={boardName(boards, index)}
            >
              <BoardTitle name={boardName(boards, index)} y={-8} />
            </Board>
          </div>
        ))}
      </div>
    ),
    [JSON.stringify(drawn)],
  );
}
