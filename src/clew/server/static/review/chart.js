// A figure through a game, as one line for each seat. Tapping it goes to that step.

import { h } from "../lib/dom.js";
import { pointer, through } from "../lib/grid.js";
import { doing } from "../lib/page.js";
import { piece } from "../ui/piece.js";

/** @import { Review } from "../table/types.js" */

const [WIDTH, HEIGHT] = [200, 64];

/**
 * @param {Review} review @param {string} label @param {number[][]} values By step and seat.
 * @param {[number, string][]} levels The values to rule a line at, the highest last, with their labels.
 * @param {{step: number, seat: number}[]} marks
 */
export function chart({ company, step, goTo }, label, values, levels, marks) {
  const steps = Math.max(1, values.length - 1);
  const x = (/** @type {number} */ at) => Number(((at / steps) * WIDTH).toFixed(1));
  const y = (/** @type {number} */ value) =>
    Number((HEIGHT * (1 - value / levels[levels.length - 1][0])).toFixed(1));
  const onclick = doing((tap) => goTo(Math.round((pointer(tap)[0] / WIDTH) * steps)));
  return h(
    "svg.chart",
    { viewBox: `-22 -6 ${WIDTH + 28} ${HEIGHT + 12}`, role: "img", "aria-label": label, onclick },
    levels.flatMap(([level, text]) => [
      h("path.level", { d: `M0 ${y(level)}h${WIDTH}` }),
      h("text.axis", { x: -5, y: y(level) + 2 }, text),
    ]),
    company.lineup.map((_, seat) =>
      h("path.series", {
        class: seat % 2 ? "dashed" : "",
        d: through(values.map((each, at) => [x(at), y(each[seat])])),
      }),
    ),
    marks.map((mark) => h("circle.mark", { cx: x(mark.step), cy: y(values[mark.step][mark.seat]), r: 2.2 })),
    h("path.cursor", { d: `M${x(step)} 0v${HEIGHT}` }),
    company.lineup.map(({ name }, seat) => piece(seat, name, [x(step), y(values[step][seat])], [])),
  );
}
