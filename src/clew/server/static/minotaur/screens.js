// Minotaur's screens, as a table shows them.

import { words } from "../words/minotaur.js";
import { designing } from "./design.js";
import { exploring, key } from "./explore.js";
import { compassInWords, guide, readOut } from "./guide.js";
import { options } from "./options.js";
import { tv } from "./tv.js";

/** @import { Table } from "../table/table.js" */
/** @import { GameScreens, Outcome } from "../table/types.js" */
/** @import { View } from "./types.js" */

/** @param {Table} table @param {View} view @param {Outcome} outcome */
function ending(table, view, { winners: [winner = 0], reason }) {
  const seats = view.maps.length > 1 ? [winner, 1 - winner] : [winner, winner];
  const turns = seats.map((seat) => view.maps[seat].turns);
  return words.endings[reason](table.who(seats[0]), table.who(seats[1]), turns);
}

/** @type {GameScreens} */
export default {
  rules: words.rules,
  options,
  scene: (table, view) => (view.maps.length ? exploring : designing)(table, view),
  told: (table, _, { seat, kind, details }) => words.story[kind](table.who(seat), details),
  ending,
  tv,
  guide,
  readOut,
  hasPlainLook: true,
  setback: (table, _, { seat, kind }) => kind === "knocked-back" && !!table.lineup[seat].yours,
  bearings: (_, view) =>
    view.actions[0]?.verb === "step"
      ? `${words.stepsLeft(view.maps[view.seat].steps_left)} ${compassInWords(view)}`
      : "",
  key,
};
