// The list of seats, and what the host or a seat's own player can do with each.

import { h } from "../lib/dom.js";
import { button, entry, quiet, row, select } from "../ui/controls.js";
import { closeDialog, confirm, openDialog } from "../ui/dialog.js";
import { chip } from "../ui/piece.js";
import { words as common, isolated } from "../words/common.js";
import { words as all } from "../words/table.js";

/** @import { Table } from "./table.js" */
/** @import { Seat } from "./types.js" */

const words = all.seats;

/** @param {Table} table */
export function seats(table) {
  return h(
    "ol.seats",
    null,
    table.view.seats.map((seat, place) => seatRow(table, seat, place)),
  );
}

/** The ways to fill the table from this device. @param {Table} table */
export function additions(table) {
  const { hosting, full } = table.view;
  const form = () =>
    entry(words.theirName, words.add, (name) => andClose(table.ask("sit", { name })), {
      maxlength: 20,
      autofocus: true,
    });
  return (
    !full &&
    row(
      hosting && button(words.addBot, () => table.ask("bot", { level: "medium" })),
      button(words.addHere, () => openDialog(words.addHere, form)),
    )
  );
}

/** @param {Table} table @param {Seat} seat @param {number} place */
function seatRow(table, seat, place) {
  const { hosting, players } = table.view;
  const name = isolated(seat.name);
  const tags = [
    seat.yours && (table.yours.length > 1 ? words.here : words.you),
    seat.host && seat === table.view.seats.find((other) => other.host) && words.host,
    seat.bot && words.bot,
    seat.away && common.away,
    place >= players && words.watches,
  ];
  const setLevel = (/** @type {string} */ level) => table.ask("bot", { seat: seat.id, level });
  const manage = () => openDialog(words.manage(name), () => management(table, seat, place));
  return h(
    "li",
    { key: seat.id },
    chip(place, seat.name),
    h("span.who", null, h("b", null, name), " ", h("span.note", null, tags.filter(Boolean).join(" · "))),
    seat.bot && select(words.level(name), Object.entries(common.levels), seat.bot, hosting ? setLevel : null),
    (hosting || seat.yours) && quiet("⋯", manage, { "aria-label": words.manage(name) }),
  );
}

/** @param {Table} table @param {Seat} seat @param {number} place */
function management(table, seat, place) {
  const { hosting, lobby } = table.view;
  const ask = (/** @type {string} */ type, details = {}) =>
    andClose(table.ask(type, { seat: seat.id, ...details }));
  return [
    entry(words.name, words.rename, (name) => ask("rename", { name }), { value: seat.name, maxlength: 20 }),
    row(
      hosting && lobby && place > 0 && button(words.promote, () => ask("promote")),
      hosting &&
        !seat.free &&
        !seat.bot &&
        !lobby &&
        button(all.handover.standIn, () => ask("bot", { level: "medium" })),
      !seat.free && seat.bot && button(all.handover.handBack, () => ask("resume")),
      (lobby || !(seat.free || seat.yours)) &&
        button(words.remove, () =>
          lobby ? ask("remove") : confirm(words.remove, words.removing, () => ask("remove")),
        ),
    ),
  ];
}

/** @param {Promise<boolean>} asked */
async function andClose(asked) {
  if (await asked) closeDialog();
}
