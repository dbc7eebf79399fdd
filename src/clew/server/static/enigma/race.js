// How the race stands: each player's board, and how far they have come.

import { h } from "../lib/dom.js";
import { card } from "../ui/frame.js";
import { chip } from "../ui/piece.js";
import { words as common } from "../words/common.js";
import { words } from "../words/enigma.js";
import { boardColour, boardName } from "./board.js";
import { rowsToGo, squareOf } from "./boards.js";

/** @import { Company } from "../table/company.js" */
/** @import { View } from "./types.js" */

/** @param {Company} table @param {View} view */
export function race(table, view) {
  const lanes = view.pieces.map((piece, place) => {
    const seat = table.lineup[place];
    const left = rowsToGo(squareOf(piece), piece.goal);
    const out = piece.square === "out";
    const vars = {
      colour: boardColour(view.boards, piece.board),
      done: out ? 1 : (view.rows - left) / (view.rows + 1),
    };
    const facts = [
      boardName(view.boards, piece.board),
      out ? words.isOut : words.rowsToGo(left),
      seat.away && common.away,
    ];
    return h(
      "li",
      { vars, "aria-current": place === view.turn && !view.outcome },
      chip(place, seat.name),
      h("b", null, table.who(place), view.pieces.length > 6 && (piece.goal.startsWith("A") ? " ↓" : " ↑")),
      h("span.note", null, facts.filter(Boolean).join(" · ")),
    );
  });
  return card(words.race, h("ol.race", null, lanes));
}
