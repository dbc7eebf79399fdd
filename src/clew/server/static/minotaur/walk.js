// Steps that were asked for ahead of the server: quick key presses, or a tap on a square further off.

import { beside } from "../lib/grid.js";
import { squareOf } from "./map.js";

/** @import { Table } from "../table/table.js" */
/** @import { Chart, View } from "./types.js" */

/** The squares still to be walked, in order, and in which game by which seat. */
let ahead = { by: "", squares: /** @type {string[]} */ ([]) };

/** @param {Table} table @param {View} view */
const walker = (table, view) => `${table.gameKey}:${view.seat}`;

/** The squares that this seat is on its way through. @param {Table} table @param {View} view */
export const planned = (table, view) => (ahead.by === walker(table, view) ? ahead.squares : []);

/**
 * The shortest known way to each square that has been seen or lies just beyond. None leads through a minotaur.
 * @param {Chart} chart
 */
export function knownWays(chart) {
  const here = squareOf(chart);
  /** @type {Map<string, string[]>} */
  const ways = new Map([[here, []]]);
  for (const [square, way] of ways) {
    if (square !== here && chart.minotaurs.includes(square) && !chart.passed.includes(square)) continue;
    for (const direction of chart.seen[square] ?? "") {
      const onward = beside(square, direction);
      if (!ways.has(onward)) ways.set(onward, [...way, onward]);
    }
  }
  ways.delete(here);
  return ways;
}

/** Sets out along a way, which is followed as the rolls allow. @param {Table} table @param {View} view @param {string[]} squares */
export function setOut(table, view, squares) {
  ahead = { by: walker(table, view), squares };
  walkOn(table, view);
}

/** Takes one step now, or as soon as the one before it has been answered. @param {Table} table @param {View} view @param {Chart} chart @param {string} direction */
export function step(table, view, chart, direction) {
  const before = table.awaits() ? planned(table, view) : [];
  const from = before.at(-1) ?? squareOf(chart);
  if (before.length < chart.steps_left && (chart.seen[from] ?? direction).includes(direction)) {
    setOut(table, view, [...before, beside(from, direction)]);
  }
}

/** Takes the next planned step if it is on offer, and gives the plan up if it no longer fits. @param {Table} table @param {View} view */
export function walkOn(table, view) {
  const squares = planned(table, view);
  if (view.seat === null || !view.maps.length || !squares.length || table.awaits()) return;
  const chart = view.maps[view.seat];
  const here = squareOf(chart);
  if (squares[0] === here) squares.shift();
  const direction = [...chart.seen[here]].find((open) => beside(here, open) === squares[0]);
  const action = table.offers("step").find(({ value }) => value === direction);
  if (action) table.act(action).then((done) => done || squares.splice(0));
  else if (!direction || chart.stage === "fight") squares.length = 0;
}
