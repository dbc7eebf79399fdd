// Where some swaps have put the piece, and the tracks that it can follow from there.

import type { Leg, Puzzle, PuzzleSwap } from "../../../net/protocol";
import { BOTTOM_DOOR, rowName, rowOf, stretch, topDoor, trackAt } from "../board/squares";

export interface Position {
  swaps: PuzzleSwap[];
  square: string;
}

/** Rows up, and columns to the right. */
export type Heading = [up: number, right: number];

export const START: Position = { swaps: [], square: BOTTOM_DOOR };

export const boardOf = ({ swaps }: Position): number => swaps[swaps.length - 1]?.board ?? 0;

export const ownTrack = (puzzle: Puzzle, position: Position): string[] =>
  trackAt(puzzle.boards[boardOf(position)], position.square);

export const otherBoards = (puzzle: Puzzle, board: number): number[] =>
  puzzle.boards.map((_, index) => index).filter((index) => index !== board);

export const leadsOut = (puzzle: Puzzle, track: string[]): boolean => track.includes(topDoor(puzzle.rows));

/** The square beside another, if the board goes on that far. */
export function beside(puzzle: Puzzle, square: string, [up, right]: Heading): string | undefined {
  const next = `${rowName(rowOf(square) + up)}${Number(square.slice(1)) + right}`;
  return trackAt(puzzle.boards[0], next).length > 0 ? next : undefined;
}

/** The way from the start to the piece, one leg for each track. */
export function legsTo(puzzle: Puzzle, { swaps, square }: Position): Leg[] {
  return [{ square: BOTTOM_DOOR, board: 0 }, ...swaps].map(({ square: from, board }, index) => ({
    board,
    squares: stretch(puzzle.boards[board], from, swaps[index]?.square ?? square),
  }));
}

/** A swap on the piece's own track to one that leads out. */
export function swapThatLeadsOut(puzzle: Puzzle, position: Position): PuzzleSwap | undefined {
  return [position.square, ...ownTrack(puzzle, position)]
    .flatMap((square) => otherBoards(puzzle, boardOf(position)).map((board) => ({ square, board })))
    .find(({ square, board }) => leadsOut(puzzle, trackAt(puzzle.boards[board], square)));
}
