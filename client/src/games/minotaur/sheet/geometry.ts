// Squares by name, and where they are drawn. A square is 10 units wide, and row A is at the bottom.

import type { Plan } from "../../../net/protocol";

export type Point = [x: number, y: number];
export type Direction = "N" | "E" | "S" | "W";

/** In squares. */
export interface Size {
  width: number;
  height: number;
}

export const UNIT = 10;
export const DIRECTIONS: Direction[] = ["N", "E", "S", "W"];
export const ARROW_KEYS: Record<string, Direction | undefined> = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W",
};
/** How each direction changes x and y in a drawing, in squares. */
export const HEADINGS: Record<Direction, Point> = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

export const OPPOSITE: Record<Direction, Direction> = { N: "S", E: "W", S: "N", W: "E" };

/** Rows and columns count from 0. */
export const rowName = (row: number): string => (row < 26 ? "" : "A") + String.fromCharCode(65 + (row % 26));

export const squareAt = (row: number, column: number): string => rowName(row) + (column + 1);

export function locate(square: string): [row: number, column: number] {
  const letters = square.replace(/\d/g, "");
  const row = letters.charCodeAt(letters.length - 1) - 65 + 26 * (letters.length - 1);
  return [row, Number(square.slice(letters.length)) - 1];
}

export function beside(square: string, direction: Direction): string {
  const [row, column] = locate(square);
  const [right, down] = HEADINGS[direction];
  return squareAt(row - down, column + right);
}

/** The middle of a square, on a sheet with so many rows. */
export function centre(square: string, rows: number): Point {
  const [row, column] = locate(square);
  return [(column + 0.5) * UNIT, (rows - row - 0.5) * UNIT];
}

/** The square under a point, or null off the sheet. */
export function squareUnder([x, y]: Point, { width, height }: Size): string | null {
  const [row, column] = [height - 1 - Math.floor(y / UNIT), Math.floor(x / UNIT)];
  return row >= 0 && row < height && column >= 0 && column < width ? squareAt(row, column) : null;
}

/** An SVG path along one side of a square. */
export function sidePath(square: string, direction: Direction, rows: number): string {
  const [x, y] = centre(square, rows).map((middle) => middle - UNIT / 2);
  const [right, down] = [direction === "E" ? UNIT : 0, direction === "S" ? UNIT : 0];
  return `M${x + right} ${y + down}${"NS".includes(direction) ? "h" : "v"}${UNIT}`;
}

/** An SVG path that covers whole squares. */
export const squaresPath = (squares: readonly string[], rows: number): string =>
  squares.map((square) => `${sidePath(square, "N", rows)}v${UNIT}h-${UNIT}z`).join("");

/** An SVG path from square to square. A single square is a dot. */
export const linePath = (squares: readonly string[], rows: number): string =>
  squares.length > 0 ? `M${squares.map((square) => centre(square, rows)).join("L")}h0` : "";

/** An SVG path of inner walls, each given as the two squares that it parts, the southern or western first. */
export const wallsPath = (walls: Plan["walls"], rows: number): string =>
  walls.map(([one, other]) => sidePath(one, locate(one)[0] === locate(other)[0] ? "E" : "N", rows)).join("");

/** An SVG path round the sheet. */
export const edgePath = ({ width, height }: Size): string => `M0 0h${width * UNIT}v${height * UNIT}H0z`;
