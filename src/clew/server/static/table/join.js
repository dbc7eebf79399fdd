// Taking a seat: in the lobby, or as a latecomer.

import { h } from "../lib/dom.js";
import { button, folded, link, row } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { card, lead, note } from "../ui/frame.js";
import { nameForm } from "../ui/name.js";
import { words as common, isolated, listed } from "../words/common.js";
import { words } from "../words/table.js";
import { claims, handovers } from "./handover.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
const sitForm = (table) =>
  nameForm(words.join.sit, async (name) => !table.connection.unsettled.length && table.ask("sit", { name }));

/** @param {Table} table */
function botSeats(table) {
  return table.lineup
    .filter((seat) => seat.free)
    .map(({ id, name: bot }) => {
      const title = words.join.take(isolated(bot));
      const form = () => nameForm(words.join.takeIt, (name) => table.ask("take", { seat: id, name }));
      return button(title, () => openDialog(title, form));
    });
}

/** @param {Table} table */
function otherWays(table) {
  const seats = claims(table);
  return [seats.length > 0 && folded(words.handover.title, row(seats)), tvLink(table)];
}

/** @param {Table} table */
export const tvLink = (table) =>
  link(words.tv, `${table.view.code}?tv`, { class: "quiet", target: table.yours.length ? "_blank" : null });

/** What someone with no seat sees in the lobby. @param {Table} table */
export function welcome(table) {
  const { view } = table;
  const names = view.seats.map((seat) => isolated(seat.name));
  return card(
    null,
    lead((view.hosting ? words.join.hosting : words.join.title)(common.games[view.game].name)),
    h("p", null, common.games[view.game].pitch),
    view.full ? [note(words.join.full), row(botSeats(table))] : sitForm(table),
    names.length > 0 && note(words.join.here(listed(names))),
    handovers(table),
    otherWays(table),
  );
}

/** The ways into a game for someone who is watching it. @param {Table} table */
export function latecomer(table) {
  if (table.view.came_from || table.lineup.some((seat) => seat.yours)) return null;
  const seats = table.view.play?.outcome && !table.view.full ? [] : botSeats(table);
  const wait = () => openDialog(words.join.next, () => sitForm(table));
  return card(
    words.join.watching,
    seats.length > 0 && [h("p", null, words.join.takeOver), row(seats)],
    table.yours.length ? note(words.join.waiting) : !table.view.full && button(words.join.next, wait),
    otherWays(table),
  );
}
