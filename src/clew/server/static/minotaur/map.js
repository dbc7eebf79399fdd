// An explorer's map: what they have seen, their thread, and the rest of the maze where it may be known.

import { h } from "../lib/dom.js";
import { centre, DIRECTIONS } from "../lib/grid.js";
import { piece } from "../ui/piece.js";
import { listed } from "../words/common.js";
import { words } from "../words/minotaur.js";
import { figure, line, patches, sheet, side, walls } from "./sheet.js";

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Company } from "../table/company.js" */
/** @import { Chart, View } from "./types.js" */

/** Each seat's thread before it was last wound in, along which its piece travels back. @type {string[][]} */
const trails = [];

/** @param {Chart} chart */
export const squareOf = (chart) => chart.thread[chart.thread.length - 1];

/** @param {Company} table @param {View} view @param {number} seat @param {Props} [props] @param {...Child} children */
export function map(table, view, seat, props, ...children) {
  const chart = view.maps[seat];
  const key = view.keys[seat];
  const { width, height } = key ?? view;
  const here = squareOf(chart);
  if (!trails[seat]?.includes(here)) trails[seat] = chart.thread;
  const pencilled = new Set(
    Object.entries(chart.seen).flatMap(([square, open]) =>
      Object.keys(DIRECTIONS).flatMap((direction) =>
        open.includes(direction) ? [] : [side(square, direction, height)],
      ),
    ),
  );
  const open = listed([...chart.seen[here]].map((direction) => words.directions[direction]));
  return sheet(
    { width, height },
    { key: seat, role: "img", "aria-label": words.map(table.name(seat), here, open), ...props },
    h("path.seen", { d: patches(Object.keys(chart.seen), height) }),
    key && walls(key, "unfound"),
    h(
      "g.walls",
      null,
      [...pencilled].map((d) => h("path", { key: d, d, pathLength: 1 })),
    ),
    view.routes[seat] && h("path.shortest", { d: line(view.routes[seat], height) }),
    h("path.thread", { d: line(chart.thread, height) }),
    figure("start", chart.thread[0], height),
    ...children,
    piece(
      seat,
      table.lineup[seat].name,
      centre(here, height),
      trails[seat].map((square) => centre(square, height)),
    ),
    figure("finish", key?.finish ?? chart.finish, height, chart.stage === "finished" ? "found" : ""),
    (key ?? chart).minotaurs.map((square) =>
      figure(
        "minotaur",
        square,
        height,
        chart.passed.includes(square) ? "passed" : square === here ? "fighting" : "",
      ),
    ),
  );
}
