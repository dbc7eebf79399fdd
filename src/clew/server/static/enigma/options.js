// Enigma in the lobby: its length, and picking boards.

import { h } from "../lib/dom.js";
import { button, choice, numbers, segments } from "../ui/controls.js";
import { note } from "../ui/frame.js";
import { listed, percent } from "../words/common.js";
import { words as all } from "../words/enigma.js";
import { board, boardName } from "./board.js";

/** @import { Table } from "../table/table.js" */
/** @import { Lobby } from "../table/types.js" */
/** @import { Board } from "./types.js" */

const words = all.lobby;

/** The id of the seat for which this device picks next. */
let picker = -1;

/** @param {Table} table @param {Lobby} lobby */
export function options(table, lobby) {
  const { rows, skill } = lobby.options;
  const setRows = table.setter((chosen) => ({ options: { rows: chosen } }));
  /** @type {[number | null, string][]} */
  const chances = [0.2, 0.4, 0.6, 0.8, 1].map((chance) => [chance, percent(chance)]);
  return {
    main: [
      segments(words.length, words.lengths, rows, setRows),
      ...boardPicker(table, lobby.preview),
      table.lineup.length > 6 && note(words.pairs),
      table.lineup.some((seat) => seat.bot) &&
        note(skill === null ? words.solves(lobby.preview.solves) : words.allSolve(skill)),
    ],
    more: [
      choice(words.rows, numbers(7, 19), rows, setRows),
      choice(
        words.skill,
        [[null, words.byLevel], ...chances],
        skill,
        table.setter((chosen) => ({ options: { skill: chosen } })),
      ),
    ],
  };
}

/** @param {Table} table @param {{set: {rows: number, boards: Board[]}, picked: (number | null)[]}} preview */
function boardPicker(table, { set, picked }) {
  const yours = table.lineup.filter((seat) => seat.yours);
  const seat = yours.find(({ id }) => id === picker) ?? yours[0];
  const own = picked[table.lineup.indexOf(seat)];
  const pick = (/** @type {number} */ index) => {
    picker = (yours[yours.indexOf(seat) + 1] ?? seat).id;
    return table.ask("pick", { seat: seat.id, picks: { board: index } });
  };
  const tiles = set.boards.map((_, index) => {
    const holders = picked.flatMap((held, place) => (held === index ? [table.name(place)] : []));
    return button(
      [
        board(set.boards, index, set.rows, {}, { "aria-hidden": true }),
        h("b", null, boardName(set.boards, index)),
        h("span.holders", null, listed(holders) || words.free),
      ],
      () => pick(index),
      {
        class: "tile",
        "aria-pressed": index === own,
        disabled: !seat || (holders.length > 0 && index !== own),
      },
    );
  });
  return [
    h("h2.label", null, words.pick),
    yours.length > 1 &&
      choice(
        words.pickFor,
        yours.map(({ id, name }) => [id, name]),
        seat.id,
        (id) => {
          picker = id;
        },
      ),
    h("div.tiles.picker", null, tiles),
  ];
}
