// A board of the set, with its blank squares, its faults and the squares from which nobody can win.

import "./drawing.css";
import type { ComponentChildren } from "preact";
import { Board, circleAt } from "../../../games/enigma/board/board";
import {
  allSquares,
  along,
  BOTTOM_DOOR,
  centre,
  topDoor,
  tracksOf,
} from "../../../games/enigma/board/squares";
import type { Board as BoardData, BoardFindings } from "../../../net/protocol";

interface MarkedBoardProps {
  board: BoardData;
  index: number;
  rows: number;
  findings: BoardFindings | null;
  large?: boolean;
  children?: ComponentChildren;
}

export function MarkedBoard({ board, index, rows, findings, large, children }: MarkedBoardProps) {
  const { faults = [], hopeless = [], risky = [] } = findings ?? {};
  const covered = new Set(tracksOf(board).flat());
  const blank = allSquares(rows).filter((square) => !covered.has(square));
  const faulty = faults.filter(({ code, boards }) => code !== "blank" && boards.includes(index));
  const dots = (squares: string[]) => squares.map((square) => along([square], rows)).join("");
  const crosses = hopeless.map((square) => `M${centre(square, rows)}m-2-2l4 4m0-4l-4 4`).join("");
  return (
    <Board board={board} index={index} rows={rows} labels={large} doors={[topDoor(rows), BOTTOM_DOOR]}>
      <path class="blank-squares" d={dots(blank)} />
      <g class="hopeless-squares">
        <path d={dots(hopeless)} />
        <path d={crosses} />
      </g>
      {risky[index]?.map((square) => (
        <circle key={square} class="risky-square" r="2.2" {...circleAt(centre(square, rows))} />
      ))}
      {faulty
        .flatMap(({ squares }) => squares)
        .map((square, at) => (
          <circle key={at} class="faulty-square" r="5.5" {...circleAt(centre(square, rows))} />
        ))}
      {children}
    </Board>
  );
}
