// The lobby: who is here, how to invite more, the game's options and the button that starts it.

import { h } from "../lib/dom.js";
import { choice, folded, primary, segments } from "../ui/controls.js";
import { card, note } from "../ui/frame.js";
import { words as common } from "../words/common.js";
import { words } from "../words/table.js";
import { handovers } from "./handover.js";
import { invite } from "./invite.js";
import { tvLink, welcome } from "./join.js";
import { additions, seats } from "./seats.js";

/** @import { Table } from "./table.js" */
/** @import { GameScreens, Lobby } from "./types.js" */

/** @param {Table} table @param {Lobby} view @param {GameScreens} game */
export function lobby(table, view, game) {
  const { code, hosting } = table.view;
  if (table.yours.length === 0) return h("main.narrow", null, welcome(table));
  const { main, more, props } = game.options(table, view);
  /** @type {[string, string][]} */
  const games = Object.entries(common.games).map(([key, { name }]) => [key, name]);
  /** @type {[number | null, string][]} */
  const starters = table.lineup.map((seat) => [seat.id, seat.name]);
  const first = starters.some(([id]) => id === view.first) ? view.first : null;
  return h(
    "main.lobby",
    props,
    h(
      "div.stack",
      null,
      card(words.seats.title, handovers(table), seats(table), additions(table)),
      card(words.invite.title, invite(code, code), tvLink(table)),
    ),
    h(
      "section.card",
      { key: table.connection.refusals },
      segments(
        words.lobby.game,
        games,
        table.view.game,
        table.setter((chosen) => ({ game: chosen })),
      ),
      main,
      choice(
        words.lobby.first,
        [[null, words.lobby.lots], ...starters],
        first,
        table.setter((id) => ({ first: id })),
      ),
      folded(
        words.lobby.more,
        choice(
          words.lobby.clock,
          words.lobby.clocks,
          view.clock,
          table.setter((clock) => ({ clock })),
        ),
        pace(table),
        more,
      ),
    ),
    h(
      "div.start-bar",
      null,
      hosting &&
        primary(words.lobby.start, () => table.connection.unsettled.some(isStart) || table.ask("start"), {
          disabled: !!view.obstacle,
        }),
      hosting ? view.obstacle && note(view.obstacle) : h("p", null, words.lobby.waiting(table.hostName)),
    ),
  );
}

/** @param {{type: string}} request */
const isStart = ({ type }) => type === "start";

/** How quickly the bots play. @param {Table} table */
export function pace(table) {
  return choice(
    words.lobby.pace,
    words.lobby.paces,
    table.view.pace,
    table.yours.length ? (chosen) => table.ask("configure", { pace: chosen }) : null,
  );
}
