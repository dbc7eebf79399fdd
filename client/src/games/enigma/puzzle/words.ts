// What a puzzle says: under the board, and to a screen reader.

import { t } from "../../../i18n/words";
import type { Leg, Puzzle, PuzzleHint } from "../../../net/protocol";
import { boardName } from "../board/paint";
import { BOTTOM_DOOR, rowName, rowOf, trackAt } from "../board/squares";
import { boardOf, leadsOut, otherBoards, ownTrack, type Position, swapThatLeadsOut } from "./position";

/** Where one board's track through a square goes. */
export function reachOf(puzzle: Puzzle, board: number, square: string): string {
  const track = trackAt(puzzle.boards[board], square);
  return t("puzzle.reach", {
    board: boardName(puzzle.boards, board),
    out: leadsOut(puzzle, track),
    row: rowName(Math.max(...track.map(rowOf))),
  });
}

/** A square, and where the tracks of the boards other than the player's go from it. */
export const crossingsAt = (puzzle: Puzzle, board: number, square: string): string =>
  t("puzzle.crossings", {
    square,
    tracks: otherBoards(puzzle, board).map((each) => reachOf(puzzle, each, square)),
  });

const trackInWords = (puzzle: Puzzle, board: number, square: string): string =>
  t("enigma.board.described", {
    board: boardName(puzzle.boards, board),
    squares: trackAt(puzzle.boards[board], square),
  });

export const allTracksAt = (puzzle: Puzzle, square: string): string =>
  [
    t("puzzle.looking", { square }),
    ...puzzle.boards.map((_, board) => trackInWords(puzzle, board, square)),
  ].join(" ");

export const whereYouAre = (puzzle: Puzzle, position: Position): string =>
  t("puzzle.where", {
    board: boardName(puzzle.boards, boardOf(position)),
    square: position.square,
    squares: ownTrack(puzzle, position),
    swaps: position.swaps.length,
  });

export const hintInWords = (puzzle: Puzzle, { swap, swaps_left, undo_for_par }: PuzzleHint): string =>
  t("puzzle.hint", {
    board: boardName(puzzle.boards, swap.board),
    square: swap.square,
    left: swaps_left,
    undo: undo_for_par,
  });

export const legInWords = (puzzle: Puzzle, { board, squares }: Leg): string =>
  t("enigma.hint.leg", { board: boardName(puzzle.boards, board), square: squares[squares.length - 1] });

/** The swap that a puzzle of one swap points out, since it is there to teach. */
export const taughtSwap = (puzzle: Puzzle, position: Position) =>
  puzzle.par === 1 ? swapThatLeadsOut(puzzle, position) : undefined;

/** What to do next. */
export function advice(puzzle: Puzzle, position: Position): string {
  const [taught, made] = [taughtSwap(puzzle, position), position.swaps.length];
  if (taught?.square === position.square) {
    return t("puzzle.teach.swap", { board: boardName(puzzle.boards, taught.board) });
  }
  if (taught) return t("puzzle.teach.slide", { square: taught.square });
  if (made >= puzzle.par) return t("puzzle.advice.past-par");
  if (made === 1) return t("puzzle.advice.look");
  if (made > 1) return t("puzzle.advice.left", { left: puzzle.par - made });
  return t(position.square === BOTTOM_DOOR ? "puzzle.advice.start" : "puzzle.advice.swap");
}
