// The compass, which shows the walls around you and is the way to step.

import { h } from "../lib/dom.js";
import { DIRECTIONS } from "../lib/grid.js";
import { button } from "../ui/controls.js";
import { chip } from "../ui/piece.js";
import { words } from "../words/minotaur.js";
import { squareOf } from "./map.js";
import { step } from "./walk.js";

/** @import { Table } from "../table/table.js" */
/** @import { View } from "./types.js" */

/** You in the middle, with a token on each side that has a wall. @param {Table} table @param {View} view @param {number} seat */
export function compass(table, view, seat) {
  const chart = view.maps[seat];
  const open = chart.seen[squareOf(chart)];
  const stepping = table.offers("step").length > 0;
  const points = Object.keys(DIRECTIONS).map((direction) =>
    open.includes(direction)
      ? button(direction, () => step(table, view, chart, direction), {
          key: direction,
          class: direction,
          "aria-label": words.step(words.directions[direction]),
          "aria-disabled": !stepping,
        })
      : h(`span.token.${direction}`),
  );
  return h(
    "div.compass",
    { role: "group", "aria-label": words.compass },
    points,
    chip(seat, table.lineup[seat].name),
  );
}
