// Drawing one board: its tracks, the lit one, the way out, and whatever stands on it.

import { h } from "../lib/dom.js";
import { centre, locate, rowName, through, UNIT } from "../lib/grid.js";
import { words } from "../words/enigma.js";

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Point } from "../lib/grid.js" */
/** @import { Board } from "./types.js" */

const COLUMNS = 13;
const WIDTH = COLUMNS * UNIT;
const COLOURS = ["#e39a2d", "#23998f", "#dc5f82", "#5f6fd8", "#6b9a36", "#9a5bb5"];

/** @param {Board[]} boards @param {number} index */
export const boardName = (boards, index) => boards[index].name || `#${index + 1}`;

/** @param {Board[]} boards @param {number} index */
export const boardColour = (boards, index) => boards[index].colour ?? COLOURS[index % COLOURS.length];

/** @param {string} track */
const squaresOf = (track) => track.trim().toUpperCase().split(/\s+/);

/** The squares of the track through a square. @param {Board} board @param {string} square */
export const trackAt = (board, square) =>
  board.tracks.map(squaresOf).find((track) => track.includes(square)) ?? [];

/** The point just outside a door. @param {string} door @param {number} rows @returns {Point} */
export const outside = (door, rows) => [
  WIDTH / 2,
  locate(door)[0] === 0 ? (rows + 0.75) * UNIT : -0.75 * UNIT,
];

/**
 * @param {Board[]} boards @param {number} index @param {number} rows
 * @param {{lit?: string, goal?: string, large?: boolean}} look The square whose track is lit, and the door to show.
 * @param {Props} [props] @param {...Child} children
 */
export function board(boards, index, rows, { lit, goal, large }, props, ...children) {
  const height = rows * UNIT;
  const points = (/** @type {string[]} */ track) => track.map((square) => centre(square, rows));
  const tracks = boards[index].tracks.map(squaresOf);
  const own = lit ? trackAt(boards[index], lit) : [];
  const door = goal ? through([centre(goal, rows), outside(goal, rows)]) : "";
  const below = goal && locate(goal)[0] === 0;
  const box = large ? [-8, below ? -8 : -13, WIDTH + 11, height + 21] : [-2, -2, WIDTH + 4, height + 4];
  return h(
    "svg.board",
    { viewBox: box.join(" "), vars: { colour: boardColour(boards, index) }, ...props },
    h(
      "g.sheet",
      { key: index },
      h("rect.ground", { x: -2, y: -2, width: WIDTH + 4, height: height + 4, rx: 5 }),
      h("path.tracks", { d: tracks.map((track) => through(points(track))).join("") + door }),
      own.length > 0 && h("path.lit", { d: through(points(own)) + (goal && own.includes(goal) ? door : "") }),
      large &&
        h("path.spots", {
          d: points(tracks.flat())
            .map((point) => through([point]))
            .join(""),
        }),
    ),
    large && labels(rows, below ? -4 : height + 6.5),
    large && h("text.title", { y: below ? height + 9.2 : -5.8 }, boardName(boards, index)),
    large && goal && exit(outside(goal, rows), below ? "↓" : "↑"),
    ...children,
  );
}

/** @param {number} rows @param {number} y Where the column numbers go. */
function labels(rows, y) {
  return h(
    "g.labels",
    null,
    Array.from({ length: rows }, (_, row) =>
      h("text", { x: -5.2, y: (rows - row - 0.38) * UNIT }, rowName(row)),
    ),
    Array.from({ length: COLUMNS }, (_, column) => h("text", { x: (column + 0.5) * UNIT, y }, column + 1)),
  );
}

/** @param {Point} at @param {string} arrow */
function exit(at, arrow) {
  return h(
    "g.exit",
    { transform: `translate(${at})` },
    h("rect", { x: -10, y: -3.6, width: 20, height: 7.2, rx: 3.6 }),
    h("text", { y: 1.4 }, `${words.out} ${arrow}`),
  );
}
