// The board that is shown large: a seat's own, or another with that seat's square marked on it.

import type { ComponentChildren } from "preact";
import { t } from "../../../i18n/words";
import type { Action, Leg } from "../../../net/protocol";
import { Board, circleAt } from "../board/board";
import { boardName } from "../board/paint";
import type { BoardPiece } from "../board/piece";
import { BOTTOM_DOOR, centre, squareOf, trackAt, UNIT } from "../board/squares";
import { type BoardsTable, colourOf, type EnigmaTable, holdersOf, partnerOf, piecesOf } from "../table";

/** A longer name is squeezed into the room beside the door. */
const LONGEST_TITLE = 10;

export const BoardTitle = ({ name, y = -10.5 }: { name: string; y?: number }) => (
  <text
    class="board-title"
    x="-4"
    y={y}
    textLength={name.length > LONGEST_TITLE ? 54 : undefined}
    lengthAdjust="spacingAndGlyphs"
  >
    {name}
  </text>
);

interface BigBoardProps {
  table: EnigmaTable;
  place: number;
  index: number;
  route?: Leg[];
}

export function BigBoard({ table, place, index, route }: BigBoardProps) {
  const view = table.play;

  const own = view.pieces[place];
  const isOwn = index === own.board;
  const sent = table.sent(place);
  const moves = isOwn && !sent ? table.offers("move").filter((move) => move.seat === place) : [];
  // A piece sets off before the server answers.
  const pieces = piecesOf(table, view, holdersOf(view, index)).map((piece) =>
    piece.place === place && sent?.verb === "move" ? { ...piece, square: sent.value as string } : piece,
  );

  const blocker = view.blocked && isOwn && place === view.turn ? partnerOf(view, place) : undefined;
  return (
    <SeatBoard table={table} place={place} index={index} pieces={pieces} moves={moves} route={route}>
      {blocker !== undefined && (
        <circle class="board-block" {...circleAt(centre(view.pieces[blocker].square, view.rows))} r="9" />
      )}
    </SeatBoard>
  );
}

interface SeatBoardProps extends Omit<BigBoardProps, "table"> {
  table: BoardsTable;
  pieces: BoardPiece[];
  /** Those that a tap on the board can make. */
  moves: Action[];
  children?: ComponentChildren;
}

/** Any board with a seat's track lit on it, in the classic game or a party. */
export function SeatBoard({ table, place, index, pieces, moves, route, children }: SeatBoardProps) {
  const { boards, rows } = table.play;
  const own = table.play.pieces[place];
  const name = boardName(boards, index);
  return (
    <Board
      board={boards[index]}
      index={index}
      rows={rows}
      doors={[own.goal]}
      labels
      pieces={pieces}
      lit={squareOf(own)}
      ghost={index === own.board ? undefined : colourOf(table, place)}
      landings={moves.map(({ value }) => value as string)}
      onLand={(value) => table.act({ ...moves[0], value })}
      route={route && { legs: route, boards }}
      label={t("enigma.board.described", { board: name, squares: trackAt(boards[index], squareOf(own)) })}
    >
      <BoardTitle name={name} y={own.goal === BOTTOM_DOOR ? rows * UNIT + 18 : undefined} />
      {children}
    </Board>
  );
}
