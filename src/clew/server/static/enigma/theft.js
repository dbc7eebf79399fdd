// Losing your board: a banner across it for a moment, and a notice until you play on.

import { h } from "../lib/dom.js";
import { words } from "../words/enigma.js";
import { boardColour, boardName } from "./board.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Line } from "../table/types.js" */
/** @import { View } from "./types.js" */

/** Whether a line of the story tells how a seat's board was swapped for it. @param {View} view @param {Line} line @param {number} seat */
export function robs(view, { kind, seat: taker, details }, seat) {
  return (
    kind === "swap" &&
    taker !== seat &&
    (details.from.includes(seat) || details.partners.includes(seat)) &&
    !view.outcome
  );
}

/** @param {Table} table @param {View} view @param {number} seat @returns {{across?: Child, notice?: Child}} */
export function theft(table, view, seat) {
  const since = view.story.findLastIndex((line) => line.seat === seat);
  const line = view.story.slice(since + 1).findLast((each) => robs(view, each, seat));
  if (!line || !table.lineup[seat].yours || (view.turn === seat && view.stage !== "choose")) return {};
  const { took, gave, from } = line.details;
  const [lost, got] = from.includes(seat) ? [took, gave] : [gave, took];
  const what = (from.includes(seat) ? words.theft.took : words.theft.partner)(
    table.name(line.seat),
    boardName(view.boards, lost),
  );
  const now = words.theft.now(table.shared ? table.name(seat) : "", boardName(view.boards, got));
  const props = { key: line.number, vars: { colour: boardColour(view.boards, got) } };
  return {
    across: h("div.overlay", { "aria-hidden": true }, h("div.theft", props, h("b", null, what), now)),
    notice: !view.riddle && h("p.notice", null, h("b", null, what), " ", now),
  };
}
