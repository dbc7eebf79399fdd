// Enigma for a room: every board, with its pieces and their tracks.

import { h } from "../lib/dom.js";
import { chip } from "../ui/piece.js";
import { words as common } from "../words/common.js";
import { words } from "../words/enigma.js";
import { board, boardName } from "./board.js";
import { pieces, squareOf } from "./boards.js";
import { riddleCard } from "./riddle.js";
import { turnCard } from "./turn.js";

/** @import { Table } from "../table/table.js" */
/** @import { Scene } from "../table/types.js" */
/** @import { View } from "./types.js" */

/** @param {Table} table @param {View} view @returns {Scene} */
export function tv(table, view) {
  const mover = view.pieces[view.turn];
  const few = view.boards.length <= 4;
  const boards = view.boards.map((_, index) => {
    const holders = table.lineup.flatMap(({ name, away }, place) =>
      view.pieces[place].board === index
        ? [h("span.beside", null, chip(place, name), table.name(place), away && ` (${common.away})`)]
        : [],
    );
    return h(
      "figure",
      { "aria-current": index === mover.board },
      board(
        view.boards,
        index,
        view.rows,
        { lit: squareOf(mover), goal: mover.goal, large: few },
        { role: "img", "aria-label": boardName(view.boards, index) },
        pieces(table, view, view.turn, index),
      ),
      h(
        "figcaption",
        null,
        h("b", null, boardName(view.boards, index)),
        holders.length ? holders : words.spare,
      ),
    );
  });
  return {
    hero: h(
      "div.gallery",
      { class: boards.length === 3 ? "three" : "", vars: { across: few ? 2 : 3 } },
      boards,
    ),
    now: view.riddle ? riddleCard(table, view, view.riddle) : turnCard(table, view),
  };
}
