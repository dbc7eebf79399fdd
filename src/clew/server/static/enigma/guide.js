// What a first-time player is told at each moment, and what anyone can have read out.

import { words } from "../words/enigma.js";
import { boardName, trackAt } from "./board.js";
import { prospect, rowsToGo, squareOf } from "./boards.js";

/** @import { Table } from "../table/table.js" */
/** @import { View } from "./types.js" */

/** @param {Table} _ @param {View} view */
export function guide(_, view) {
  const [own] = view.pieces;
  const { guide: say } = words;
  if (view.outcome) return say.over;
  if (view.turn !== 0) return say.waiting;
  if (view.riddle) return view.riddle.waits_for === "claim" ? say.missed : say.riddle;
  const leadsOut = trackAt(view.boards[own.board], squareOf(own)).includes(own.goal);
  if (view.stage === "swap") return say.swap;
  if (view.stage === "move") return leadsOut ? say.goOut : say.move;
  if (leadsOut) return say.leadsOut;
  return view.stage === "roll" || prospect(view, own, own.board).gains ? say.roll : say.stuck;
}

/** @param {Table} table @param {View} view @returns {Record<string, () => string>} */
export function readOut(table, view) {
  const own = view.pieces[view.seat ?? view.turn];
  const square = squareOf(own);
  const { readOut: say } = words;
  const track = (/** @type {number} */ index) =>
    say.track(
      boardName(view.boards, index),
      trackAt(view.boards[index], square),
      prospect(view, own, index).text,
    );
  return {
    [say.own]: () => `${say.place(square, own.goal)} ${track(own.board)}`,
    [say.others]: () =>
      view.boards.flatMap((_, index) => (index === own.board ? [] : [track(index)])).join(" "),
    [say.race]: () =>
      view.pieces
        .map(
          (piece, place) => `${table.who(place)}: ${words.rowsToGo(rowsToGo(squareOf(piece), piece.goal))}.`,
        )
        .join(" "),
  };
}
