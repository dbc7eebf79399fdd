// A finished game: who won and why, and what to play next.

import { quickGame } from "../home/quick.js";
import { h } from "../lib/dom.js";
import { button, link, primary, quiet, row } from "../ui/controls.js";
import { note } from "../ui/frame.js";
import { chip } from "../ui/piece.js";
import { words as common } from "../words/common.js";
import { words } from "../words/table.js";

/** @import { Table } from "./table.js" */
/** @import { GameScreens, GameView, Outcome } from "./types.js" */

/** @param {Table} table @param {Outcome} outcome */
export function headline(table, { winners: [winner] }) {
  if (winner === undefined) return words.result.nobody;
  return table.isYou(winner) ? words.result.youWin : words.result.wins(table.name(winner));
}

/** @param {Table} table @param {GameView} view @param {Outcome} outcome @param {GameScreens} game */
export function result(table, view, outcome, game) {
  const [winner] = outcome.winners;
  return [
    h("h2.label", null, words.result.over),
    h(
      "p.lead.result",
      null,
      winner !== undefined && chip(winner, table.lineup[winner].name),
      headline(table, outcome),
    ),
    h("p", null, why(table, view, outcome, game)),
    next(table),
    table.view.has_record &&
      link(words.result.review, `review?table=${table.view.code}&game=${table.view.began}`),
  ];
}

/** @param {Table} table @param {GameView} view @param {Outcome} outcome @param {GameScreens} game */
function why(table, view, outcome, game) {
  if (outcome.reason === "stopped") return words.result.stopped;
  if (outcome.reason === "resigned") {
    const loser = 1 - outcome.winners[0];
    return (table.lineup[loser].left ? words.result.left : words.result.resigned)(table.who(loser));
  }
  return game.ending(table, view, outcome);
}

/** @param {Table} table */
function next(table) {
  if (table.view.guided)
    return row(
      primary(words.result.quick, () => quickGame(table.view.game)),
      link(words.home, "./"),
    );
  if (table.view.came_from)
    return link(words.result.back, table.view.came_from, { class: "primary", "data-next": "" });
  if (!table.view.hosting) return note(words.result.waiting(table.hostName));
  const deserted = table.lineup.length > 1 && table.view.seats.filter((seat) => !seat.left).length < 2;
  const others = Object.entries(common.games).filter(([game]) => game !== table.view.game);
  return row(
    !deserted && primary(words.result.rematch, () => table.ask("rematch")),
    others.map(([game, { name }]) => button(words.result.play(name), () => table.ask("lobby", { game }))),
    quiet(words.result.lobby, () => table.ask("lobby", { game: table.view.game })),
  );
}

/** Confetti, unless this screen's one player lost. @param {Table} table @param {Outcome | null} outcome */
export function celebration(table, outcome) {
  const [winner] = outcome?.winners ?? [];
  if (winner === undefined || table.lineup.some((_, place) => place !== winner && table.isYou(place)))
    return null;
  const flakes = Array.from({ length: 60 }, (_, i) =>
    h("i", { vars: { across: (i * 0.618) % 1, late: (i * 0.377) % 1 } }),
  );
  return h("div.overlay.confetti", { "aria-hidden": true }, flakes);
}
