// Who is missing from a game, and the ways to get a seat back to its player.

import { h } from "../lib/dom.js";
import { button, primary, row } from "../ui/controls.js";
import { isolated } from "../words/common.js";
import { words as all } from "../words/table.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "./table.js" */
/** @import { Seat } from "./types.js" */

const words = all.handover;

/** What this screen should be asked or told about each seat. @param {Table} table */
export function handovers(table) {
  return table.view.seats.map((seat) => {
    const content = matter(table, seat);
    return content && h("div.stack.notice", { key: seat.id, role: "status" }, content);
  });
}

/** @param {Table} table @param {Seat} seat @returns {Child} */
function matter(table, seat) {
  const { hosting, came_from } = table.view;
  const name = isolated(seat.name);
  const ask = (/** @type {string} */ type, details = {}) => table.ask(type, { seat: seat.id, ...details });
  if (seat.claimed && (seat.yours || (hosting && (seat.away || seat.bot)))) {
    const answers = row(
      primary(words.grant, () => ask("grant", { granted: true })),
      button(words.refuse, () => ask("grant", { granted: false })),
    );
    return [words.claimed(name), answers];
  }
  if (seat.claimed === "by-you") return words.asked(name, table.hostName);
  if (!table.view.play || table.view.play.outcome || came_from) return null;
  if (seat.yours && seat.bot) return [words.stoodIn, button(words.resume, () => ask("resume"))];
  if (seat.away && seat.awaited && !seat.bot)
    return [words.away(name), hosting && button(words.standIn, () => ask("bot", { level: "medium" }))];
  return null;
}

/** For someone in a new browser, the seats that might be theirs. @param {Table} table */
export function claims(table) {
  const seats = table.view.seats.filter((seat) => !seat.free && !seat.yours && !seat.claimed);
  return seats.map(({ id, name }) =>
    button(words.claim(isolated(name)), () => table.ask("claim", { seat: id })),
  );
}
