// The players' pieces. Each seat has its own shape and shade, and an initial, so colour is never needed.

import { h } from "../lib/dom.js";
import { still } from "../lib/preferences.js";

/** @import { Point } from "../lib/grid.js" */

const SHAPES = [
  "M-4.2 0a4.2 4.2 0 1 0 8.4 0a4.2 4.2 0 1 0-8.4 0z",
  "M-3.7-3.7h7.4v7.4h-7.4z",
  "M0-5 5 0 0 5-5 0z",
  "M-4.6 0-2.3-4h4.6L4.6 0 2.3 4h-4.6z",
  "M-4-4h8v4.5L0 4.8-4 .5z",
  "M-4 4V-1L0-4.8 4-1v5z",
];
const MS_A_SQUARE = 110;

/** @param {number} seat @param {string} name */
function face(seat, name) {
  return h(
    "g.piece",
    { class: (seat + Math.floor(seat / SHAPES.length)) % 2 ? "pale" : "" },
    h("path", { d: SHAPES[seat % SHAPES.length] }),
    h("text", { y: 1.75 }, [...name][0]?.toUpperCase()),
  );
}

/** A seat's piece, to stand beside its name. @param {number} seat @param {string} name */
export const chip = (seat, name) =>
  h("svg.chip", { viewBox: "-5.5 -5.5 11 11", "aria-hidden": true }, face(seat, name));

/** @type {WeakMap<Element, Point>} */
const lastDrawnAt = new WeakMap();

/**
 * A piece on a board. When its place changes it travels there.
 * @param {number} seat @param {string} name @param {Point} at
 * @param {Point[]} trail Points that it may have come by, in order. They include `at`.
 */
export function piece(seat, name, at, trail) {
  const drawn = (/** @type {SVGElement} */ element) => {
    const from = lastDrawnAt.get(element);
    lastDrawnAt.set(element, at);
    if (!from || `${from}` === `${at}` || still()) return;
    const [start, end] = [from, at].map((point) => trail.findIndex((other) => `${other}` === `${point}`));
    const between = trail.slice(Math.min(start, end), Math.max(start, end) + 1);
    const way = start < 0 || end < 0 ? [from, at] : start < end ? between : between.reverse();
    const frames = way.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
    element.animate(frames, { duration: MS_A_SQUARE * way.length, easing: "ease-in-out" });
  };
  return h("g.placed", { key: seat, transform: `translate(${at})`, drawn }, face(seat, name));
}
