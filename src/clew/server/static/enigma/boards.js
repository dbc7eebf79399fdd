// The boards in play: one large, with the pieces and where a roll may land, and the others small.

import { h } from "../lib/dom.js";
import { centre, locate, nearest, pointer } from "../lib/grid.js";
import { doing } from "../lib/page.js";
import { button } from "../ui/controls.js";
import { piece } from "../ui/piece.js";
import { words } from "../words/enigma.js";
import { board, boardName, outside, trackAt } from "./board.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Action } from "../table/types.js" */
/** @import { Company } from "../table/company.js" */
/** @import { Piece, View } from "./types.js" */

/** The board that was tapped for a closer look, until this seat's square or board changes. */
let peek = { during: "", board: 0 };

/** @param {Company} table @param {View} view @param {number} seat */
const moment = (table, view, seat) =>
  [
    table.gameKey,
    seat,
    view.pieces[seat].square,
    view.pieces[seat].board,
    table.offers("move").length,
    !view.outcome,
  ].join();

/** The board that is shown large. @param {Company} table @param {View} view @param {number} seat */
export const boardShown = (table, view, seat) =>
  peek.during === moment(table, view, seat) ? peek.board : view.pieces[seat].board;

/** @param {Company} table @param {View} view @param {number} seat @param {number} index */
function show(table, view, seat, index) {
  peek = { during: moment(table, view, seat), board: index };
  scrollTo(0, 0);
}

/** The square that a piece is on, or left by. @param {Piece} piece */
export const squareOf = ({ square, goal }) => (square === "out" ? goal : square);

/** @param {string} square @param {string} goal */
export const rowsToGo = (square, goal) => Math.abs(locate(goal)[0] - locate(square)[0]);

/** How far a piece's square leads on a board, in words, and whether that is any further. @param {View} view @param {Piece} own @param {number} index */
export function prospect(view, own, index) {
  const track = trackAt(view.boards[index], squareOf(own));
  const [best] = [...track].sort((a, b) => rowsToGo(a, own.goal) - rowsToGo(b, own.goal));
  if (track.includes(own.goal)) return { gains: true, text: words.leadsOut };
  const rows = rowsToGo(squareOf(own), own.goal) - rowsToGo(best, own.goal);
  return { gains: rows > 0, text: rows > 0 ? words.gains(rows) : words.noGain };
}

/** The pieces on a board, and a ring where this seat's would be. @param {Company} table @param {View} view @param {number} seat @param {number} index */
export function pieces(table, view, seat, index) {
  const { rows } = view;
  const own = view.pieces[seat];
  const [cx, cy] = centre(squareOf(own), rows);
  const standing = view.pieces.map((each, place) => {
    if (each.board !== index) return null;
    const track = trackAt(view.boards[index], squareOf(each));
    const towardDoor = track[0] === each.goal ? track.reverse() : track;
    const trail = [...towardDoor.map((square) => centre(square, rows)), outside(each.goal, rows)];
    const sent = table.sent(place);
    const square = sent?.verb === "move" ? sent.value : each.square; // It sets off before the server answers.
    const at = square === "out" ? outside(each.goal, rows) : centre(square, rows);
    return piece(place, table.lineup[place].name, at, trail);
  });
  return [...standing, own.board !== index && h("circle.ghost", { cx, cy, r: 5.6 })];
}

/** @param {Company} table @param {View} view @param {number} seat @param {Child} [marks] Drawn under the pieces. */
export function largeBoard(table, view, seat, marks) {
  const { boards, rows } = view;
  const own = view.pieces[seat];
  const index = boardShown(table, view, seat);
  const lit = squareOf(own);
  const moves =
    index === own.board && !table.sent(seat) ? table.offers("move").filter((move) => move.seat === seat) : [];
  const where = (/** @type {Action} */ { value }) =>
    value === "out" ? outside(own.goal, rows) : centre(value, rows);
  const onclick = doing((/** @type {MouseEvent} */ tap) => {
    const move = nearest(pointer(tap), moves, where, 3);
    return move && table.act(move, tap);
  });
  const label = words.board(boardName(boards, index), trackAt(boards[index], lit).join(", "));
  return [
    board(
      boards,
      index,
      rows,
      { lit, goal: own.goal, large: true },
      { role: "img", "aria-label": label, onclick },
      marks,
      own.square === "out" && h("g.out"),
      moves.map((move) =>
        h("circle.target", { key: move.value, cx: where(move)[0], cy: where(move)[1], r: 4.4 }),
      ),
      pieces(table, view, seat, index),
    ),
    index !== own.board &&
      button(
        words.peeking(boardName(boards, index), boardName(boards, own.board)),
        () => show(table, view, seat, own.board),
        {
          class: "peeking",
        },
      ),
  ];
}

/** Every board but this seat's own, with its square and track lit. @param {Company} table @param {View} view @param {number} seat */
export function otherBoards(table, view, seat) {
  const own = view.pieces[seat];
  const shown = boardShown(table, view, seat);
  const tiles = view.boards.map((_, index) => {
    if (index === own.board) return null;
    const holders = view.pieces.flatMap((each, place) => (each.board === index ? [table.name(place)] : []));
    const { gains, text } = prospect(view, own, index);
    const look = { lit: squareOf(own), goal: own.goal };
    return button(
      [
        board(view.boards, index, view.rows, look, { "aria-hidden": true }, pieces(table, view, seat, index)),
        h("b", null, boardName(view.boards, index)),
        h("span", { class: gains ? "gains" : "" }, text),
        ...(holders.length ? holders : [words.spare]).map((name) => h("span", null, name)),
      ],
      () => show(table, view, seat, index === shown ? own.board : index),
      {
        key: index,
        class: "tile",
        "aria-pressed": index === shown,
        "data-next": table.offers("swap").length ? "" : null,
      },
    );
  });
  return h("div.tiles", { vars: { count: view.boards.length - 1 } }, tiles);
}
