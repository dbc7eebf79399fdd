// A few silent reactions, which float up over the board.

import { h } from "../lib/dom.js";
import { quiet } from "../ui/controls.js";
import { isolated } from "../words/common.js";
import { words } from "../words/table.js";

/** @import { Table } from "./table.js" */

/** @type {Record<string, string>} */
const SIGNS = { clap: "👏", laugh: "😄", wow: "😮", think: "🤔", oops: "🙈" };

/** @param {Table} table */
export function reactions(table) {
  const floating = table.view.seats.map(
    ({ name, reaction }, place) =>
      reaction &&
      h(
        "span.reaction",
        { key: `${place} ${reaction.id}`, vars: { across: (reaction.id % 7) / 8 } },
        h("b", null, SIGNS[reaction.sign]),
        isolated(name),
      ),
  );
  return h("div.overlay", { key: "reactions", "aria-hidden": true }, floating);
}

/** Offered when there is somebody to react to. @param {Table} table */
export function reactionButtons(table) {
  if (!table.yours.length || !table.view.seats.some((seat) => !seat.yours && !seat.free)) return null;
  const buttons = Object.entries(SIGNS).map(([sign, picture]) =>
    quiet(picture, () => table.connection.transmit({ type: "react", sign }), {
      "aria-label": words.reactions[sign],
    }),
  );
  return h("div.row.reactions", { role: "group", "aria-label": words.react }, buttons);
}
