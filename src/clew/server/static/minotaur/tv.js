// Minotaur for a room: both maps, as far as they have been explored.

import { h } from "../lib/dom.js";
import { lead } from "../ui/frame.js";
import { chip } from "../ui/piece.js";
import { words } from "../words/minotaur.js";
import { designing } from "./design.js";
import { map } from "./map.js";
import { progress } from "./progress.js";

/** @import { Table } from "../table/table.js" */
/** @import { Scene } from "../table/types.js" */
/** @import { View } from "./types.js" */

/** @param {Table} table @param {View} view @returns {Scene} */
export function tv(table, view) {
  if (!view.maps.length) return designing(table, view);
  const maps = table.lineup.map(({ name }, seat) =>
    h(
      "figure",
      { "aria-current": seat === view.turn },
      map(table, view, seat),
      h(
        "figcaption",
        null,
        h("b.beside", null, chip(seat, name), table.name(seat)),
        progress(table, view, seat),
      ),
    ),
  );
  return {
    hero: h("div.gallery", { vars: { across: maps.length } }, maps),
    now: lead(view.turn === null ? words.lobby.explained.tally : table.whoseTurn(view.turn)),
  };
}
