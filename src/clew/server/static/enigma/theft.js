// Losing your board: a notice across it that stays until you have seen it or played on.

import { h } from "../lib/dom.js";
import { locate } from "../lib/grid.js";
import { doing } from "../lib/page.js";
import { words } from "../words/enigma.js";
import { boardColour, boardName } from "./board.js";

/** @import { Table } from "../table/table.js" */
/** @import { Line } from "../table/types.js" */
/** @import { View } from "./types.js" */

let dismissed = "";

/** Whether a line of the story tells how a seat's board was swapped for it. @param {View} view @param {Line} line @param {number} seat */
export function robs(view, { kind, seat: taker, details }, seat) {
  return (
    kind === "swap" &&
    taker !== seat &&
    (details.from.includes(seat) || details.partners.includes(seat)) &&
    !view.outcome
  );
}

/** @param {Table} table @param {View} view @param {number} seat */
export function theft(table, view, seat) {
  const since = view.story.findLastIndex((line) => line.seat === seat);
  const line = view.story.slice(since + 1).findLast((each) => robs(view, each, seat));
  const key = `${table.gameKey} ${seat} ${line?.number}`;
  if (
    !line ||
    key === dismissed ||
    !table.lineup[seat].yours ||
    (view.turn === seat && view.stage !== "choose")
  )
    return null;
  const { took, gave, from } = line.details;
  const [lost, got] = from.includes(seat) ? [took, gave] : [gave, took];
  const dismiss = doing(() => {
    dismissed = key;
  });
  return h(
    "button.theft",
    {
      key,
      type: "button",
      class: locate(view.pieces[seat].square)[0] > view.rows / 2 ? "low" : "",
      vars: { colour: boardColour(view.boards, got) },
      onclick: dismiss,
    },
    h(
      "b",
      null,
      (from.includes(seat) ? words.theft.took : words.theft.partner)(
        table.name(line.seat),
        boardName(view.boards, lost),
      ),
    ),
    words.theft.now(table.shared ? table.name(seat) : "", boardName(view.boards, got)),
  );
}
