// How a run stands: its turns and its knock-backs.

import { h } from "../lib/dom.js";
import { note } from "../ui/frame.js";
import { words as common } from "../words/common.js";
import { words } from "../words/minotaur.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Company } from "../table/company.js" */
/** @import { Chart, View } from "./types.js" */

const MOST_MARKS = 20;

/** @param {View} view @param {Chart} chart @param {boolean} [yours] */
export function knockbacks(view, chart, yours) {
  const limit = view.rules.knockback_limit;
  const marks = Array.from({ length: Math.min(limit, MOST_MARKS) }, (_, i) =>
    h("i", { class: i < chart.knockbacks ? "spent" : "" }),
  );
  return h(
    "div.knockbacks",
    null,
    note(words.knockbacks(chart.knockbacks, limit, yours)),
    h("div", null, marks),
  );
}

/** @param {Company} company @param {View} view @param {number} seat @param {Child} [more] */
export function progress(company, view, seat, more) {
  const chart = view.maps[seat];
  return h(
    "div.stack",
    null,
    h("b", null, words.turnsTaken(chart.turns), company.lineup[seat].away && ` · ${common.away}`),
    knockbacks(view, chart),
    view.routes[seat] && note(words.shortest(view.routes[seat].length - 1)),
    more,
  );
}
