// What a first-time player is told at each moment, and what anyone can have read out.

import { beside, DIRECTIONS } from "../lib/grid.js";
import { words } from "../words/minotaur.js";
import { squareOf } from "./map.js";

/** @import { Table } from "../table/table.js" */
/** @import { View } from "./types.js" */

/** @param {Table} _ @param {View} view */
export function guide(_, view) {
  const [{ stage, turns, passed }] = view.maps;
  const { guide: say } = words;
  if (view.outcome) return say.over;
  if (stage === "fight") return say.fight;
  if (passed.length) return say.passed;
  if (view.story.at(-1)?.kind === "knocked-back") return say.knockedBack;
  if (turns > 1 || (turns === 1 && stage === "roll")) return say.explore;
  return stage === "roll" ? say.roll : say.step;
}

/** @param {Table} _ @param {View} view @returns {Record<string, () => string>} */
export function readOut(_, view) {
  return view.maps.length ? { [words.readOut.compass]: () => compassInWords(view) } : {};
}

/** Where the explorer stands, and what lies each way. @param {View} view */
export function compassInWords(view) {
  const chart = view.maps[view.seat ?? view.turn ?? 0];
  const here = squareOf(chart);
  const sides = Object.keys(DIRECTIONS).map((direction) => {
    const onward = chart.seen[here].includes(direction) && beside(here, direction);
    const guarded = onward && chart.minotaurs.includes(onward) && !chart.passed.includes(onward);
    const known = !onward
      ? "wall"
      : view.rules.pencil
        ? "open"
        : guarded
          ? "minotaur"
          : onward in chart.seen
            ? "seen"
            : "unseen";
    return `${words.directions[direction]} ${words.readOut.sides[known]}`;
  });
  return `${here}: ${sides.join(", ")}.`;
}
