// Squares and tracks, and where they are drawn. A square is 10 units wide, and row A is at the bottom.

import type { Board, Piece } from "../../../net/protocol";

export type Point = [x: number, y: number];

export const UNIT = 10;
export const COLUMNS = 13;
export const WIDTH = COLUMNS * UNIT;
/** Stands for the square of a piece that has left by its door. */
export const OUT = "out";
export const BOTTOM_DOOR = "A7";

export const rowName = (row: number): string => String.fromCharCode(65 + row);
export const rowOf = (square: string): number => square.charCodeAt(0) - 65;
export const topDoor = (rows: number): string => `${rowName(rows - 1)}7`;
export const rowsBetween = (one: string, other: string): number => Math.abs(rowOf(one) - rowOf(other));

/** The square that a piece is on, or left by. */
export const squareOf = ({ square, goal }: Pick<Piece, "square" | "goal">): string =>
  square === OUT ? goal : square;

const parsed = new WeakMap<Board, string[][]>();

export function tracksOf(board: Board): string[][] {
  const tracks = parsed.get(board) ?? board.tracks.map((track) => track.trim().toUpperCase().split(/\s+/));
  parsed.set(board, tracks);
  return tracks;
}

export const trackAt = (board: Board, square: string): string[] =>
  tracksOf(board).find((track) => track.includes(square)) ?? [];

/** The squares from one to another, both included. It is empty unless one track has both. */
export function stretch(board: Board, from: string, to: string): string[] {
  const track = trackAt(board, from);
  const [start, end] = [track.indexOf(from), track.indexOf(to)];
  if (end < 0) return [];
  return start <= end ? track.slice(start, end + 1) : track.slice(end, start + 1).reverse();
}

export const centre = (square: string, rows: number): Point => [
  (Number(square.slice(1)) - 0.5) * UNIT,
  (rows - rowOf(square) - 0.5) * UNIT,
];

/** The middle of the doorway beside a door's square. */
export const doorway = (door: string, rows: number): Point => [
  WIDTH / 2,
  door === BOTTOM_DOOR ? rows * UNIT + 9 : -6,
];

/** Where to draw something that is on a square, or out of the door at `goal`. */
export const pointOf = (square: string, goal: string, rows: number): Point =>
  square === OUT ? doorway(goal, rows) : centre(square, rows);

/** An SVG path through points. A single point is a dot. */
export const through = (points: Point[]): string => `M${points.join("L")}h0`;

export const along = (squares: string[], rows: number): string =>
  through(squares.map((square) => centre(square, rows)));

export const allSquares = (rows: number): string[] =>
  Array.from(
    { length: rows * COLUMNS },
    (_, at) => `${rowName(Math.floor(at / COLUMNS))}${(at % COLUMNS) + 1}`,
  );

export const apart = (one: Point, other: Point): number => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** Where a pointer is on the board that is, or is inside, the element that hears it. */
export function pointOnBoard({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const element = currentTarget as Element;
  const toScreen = (element.querySelector("svg") ?? (element as SVGSVGElement)).getScreenCTM();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
  return [x, y];
}
