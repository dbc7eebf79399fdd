// Dotted paper, and what is pencilled on it: walls, the start, the treasure and minotaurs.

import { h } from "../lib/dom.js";
import { centre, locate, through, UNIT } from "../lib/grid.js";

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Plan } from "./types.js" */

export const MARGIN = 3;

/** @param {{width: number, height: number}} size @param {Props} props @param {...Child} children */
export function sheet({ width, height }, props, ...children) {
  const [across, down] = [width * UNIT, height * UNIT];
  const rows = Array.from({ length: height + 1 }, (_, row) => `M0 ${row * UNIT}h${across + 0.01}`).join("");
  const page = { x: -MARGIN, y: -MARGIN, width: across + 2 * MARGIN, height: down + 2 * MARGIN };
  return h(
    "svg.paper",
    { viewBox: Object.values(page).join(" "), ...props },
    h("rect.ground", { ...page, rx: 3 }),
    h("path.dots", { d: rows }),
    ...children,
  );
}

/** The line along one side of a square. @param {string} square @param {string} direction @param {number} height */
export function side(square, direction, height) {
  const [x, y] = centre(square, height).map((middle) => middle - UNIT / 2);
  const [right, down] = [direction === "E" ? UNIT : 0, direction === "S" ? UNIT : 0];
  return `M${x + right} ${y + down}${"NS".includes(direction) ? "h" : "v"}${UNIT}`;
}

/** Whole squares, as one shape. @param {string[]} squares @param {number} height */
export const patches = (squares, height) =>
  squares.map((square) => `${side(square, "N", height)}v${UNIT}h-${UNIT}z`).join("");

/** A line from square to square. @param {string[]} squares @param {number} height */
export const line = (squares, height) => through(squares.map((square) => centre(square, height)));

/** Every wall of a maze, its edge too. @param {Plan} plan @param {string} [look] */
export function walls({ width, height, walls: inner }, look) {
  const lines = inner.map(([one, other]) =>
    side(one, locate(one)[0] === locate(other)[0] ? "E" : "N", height),
  );
  return h("path.walls", { class: look, d: `M0 0h${width * UNIT}v${height * UNIT}H0z${lines.join("")}` });
}

/** @type {Record<string, Child>} */
export const FIGURES = {
  guard: h("circle", { r: 4.3 }),
  start: [h("circle", { r: 2.9 }), h("circle.core", { r: 1.5 })],
  finish: [
    h("path", { d: "M-2-2.6h4L3.6-.6 0 3.4-3.6-.6z" }),
    h("path.facets", { d: "M-3.6-.6h7.2M-1.3-.6 0 3.4 1.3-.6 0-2.6z" }),
  ],
  minotaur: [
    h("path.horns", { d: "M-1.8-1.1Q-4-1.3-3.1-3.5M1.8-1.1Q4-1.3 3.1-3.5" }),
    h("path", { d: "M-2.3-1.7Q0-2.5 2.3-1.7L1.7 2.4Q0 4.2-1.7 2.4z" }),
    h("path.eyes", { d: "M-1.3-.3l.6.3M1.3-.3l-.6.3M-.6 2.2h0M.6 2.2h0" }),
  ],
};

/** @param {string} kind One of the figures. @param {string | null} square @param {number} height @param {string} [look] */
export function figure(kind, square, height, look) {
  return (
    square &&
    h(
      `g.${kind}`,
      { key: square, class: look, transform: `translate(${centre(square, height)})` },
      FIGURES[kind],
    )
  );
}

/** A maze's start, treasure and minotaurs. @param {Plan} plan */
export function figures({ start, finish, minotaurs, height }) {
  return [
    figure("start", start, height),
    figure("finish", finish, height),
    ...minotaurs.map((square) => figure("minotaur", square, height)),
  ];
}
