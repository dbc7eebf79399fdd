// Enigma in the lobby: its length, and picking boards.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button, choice, filePicker, numbers, row, segments, toggle } from "../ui/controls.js";
import { note } from "../ui/frame.js";
import { listed, percent } from "../words/common.js";
import { words as all } from "../words/enigma.js";
import { board, boardName } from "./board.js";
import { riddleOptions } from "./packs.js";

/** @import { Table } from "../table/table.js" */
/** @import { Lobby } from "../table/types.js" */
/** @import { Board } from "./types.js" */

const words = all.lobby;

const SECONDS_A_TURN = { person: 25, bot: 3 };
const LONG_MINUTES = 25;

/** The id of the seat for which this device picks next. */
let picker = -1;
let cutting = false;

/** @param {Table} table @param {Lobby} lobby */
export function options(table, lobby) {
  const { rows, skill, hints, boards } = lobby.options;
  const setRows = table.setter((chosen) => ({ options: { rows: chosen, boards: null } }));
  /** @type {[number | null, string][]} */
  const chances = [0.2, 0.4, 0.6, 0.8, 1].map((chance) => [chance, percent(chance)]);
  const riddles = riddleOptions(table, lobby);
  return {
    props: riddles.dropping,
    main: [
      segments(words.length, words.lengths, rows, setRows),
      estimate(table, lobby),
      ...boardPicker(table, lobby.preview),
      table.lineup.length > 6 && note(words.pairs),
      ...riddles.main,
      table.lineup.some((seat) => seat.bot) &&
        note(skill === null ? words.solves(lobby.preview.solves) : words.allSolve(skill)),
    ],
    more: [
      ...riddles.more,
      toggle(
        words.hints,
        hints,
        table.setter((allowed) => ({ options: { hints: allowed } })),
      ),
      choice(words.rows, numbers(7, 19), rows, setRows),
      table.view.hosting && otherSets(table, rows, boards !== null),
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

/** Fresh boards, a board file, or Clew's own again. @param {Table} table @param {number} rows @param {boolean} changed */
function otherSets(table, rows, changed) {
  const use = (/** @type {{rows: number} | null} */ set) =>
    table.ask("configure", { options: { rows: set?.rows ?? rows, boards: set } });
  const cut = async () => {
    cutting = true;
    await api("enigma/boards/new", { rows })
      .then(use)
      .finally(() => {
        cutting = false;
      });
  };
  return row(
    button(cutting ? words.cutting : words.fresh, cut, { disabled: cutting }),
    filePicker(words.file, (file) => api("enigma/boards/read", file).then(use)),
    changed && button(words.usual, () => use(null)),
  );
}

/** How long the game is likely to take, and a nudge toward short boards for a crowd. @param {Table} table @param {Lobby} lobby */
function estimate(table, { options: { rows }, preview }) {
  const round = table.lineup.reduce(
    (seconds, seat) => seconds + SECONDS_A_TURN[seat.bot ? "bot" : "person"],
    0,
  );
  const minutes = Math.max(5, 5 * Math.round((preview.turns * round) / 300));
  return note(
    words.minutes(minutes),
    minutes >= LONG_MINUTES && rows > words.lengths[0][0] && h("b", null, ` ${words.goShort}`),
  );
}
