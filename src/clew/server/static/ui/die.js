// The dice. Each tumbles when it first appears.

import { h } from "../lib/dom.js";
import { words } from "../words/common.js";

/** Where each face has its pips, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face Or 0 while it is in the air. @param {4 | 6} sides @param {unknown} roll Tells one roll from the next. */
export function die(face, sides, roll) {
  const pip = (/** @type {number} */ place) =>
    h("circle", { cx: 11 + 9 * (place % 3), cy: 11 + 9 * Math.floor(place / 3), r: 3.2 });
  return h(
    "svg.die",
    {
      key: roll,
      class: face ? "" : "rolling",
      viewBox: "0 0 40 40",
      role: "img",
      "aria-label": words.die(face),
    },
    sides === 6
      ? [h("rect", { x: 2, y: 2, width: 36, height: 36, rx: 8 }), ...(PIPS[face - 1] ?? []).map(pip)]
      : [h("path", { d: "M20 3 38 36H2z" }), h("text", { x: 20, y: 31 }, face || "")],
  );
}
