// A hint: the best choice, what each choice is worth, and the route on the boards.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { centre, through } from "../lib/grid.js";
import { quiet } from "../ui/controls.js";
import { note } from "../ui/frame.js";
import { words } from "../words/enigma.js";
import { boardColour, boardName } from "./board.js";
import { worded } from "./choices.js";

/** @import { Table } from "../table/table.js" */
/** @import { Action } from "../table/types.js" */
/** @import { View } from "./types.js" */

/**
 * @typedef {object} Hint
 * @property {Action} action
 * @property {string} measure
 * @property {{action: Action, value: number}[]} options
 * @property {{board: number, squares: string[]}[]} route
 * @property {number} solve
 * @property {number} with_clue
 */

/** The last hint, and the prompt that it is for. @type {{prompt: string, hint: Hint} | null} */
let last = null;

/** @param {Table} table @param {View} view */
const promptOf = (table, view) => `${table.gameKey}:${view.turn}:${table.view.prompts[view.turn]}`;

/** @param {Table} table @param {View} view */
const current = (table, view) => (last?.prompt === promptOf(table, view) ? last.hint : null);

/** The way to ask for a hint, or the hint. @param {Table} table @param {View} view */
export function hintCard(table, view) {
  if (!view.hints || view.actions.length < 2) return null;
  const hint = current(table, view);
  if (!hint) {
    const prompt = promptOf(table, view);
    return quiet(words.hint.ask, async () => {
      last = { prompt, hint: await api(`tables/${table.view.code}/hint`) };
    });
  }
  const legs = hint.route.map(({ board, squares }) =>
    words.hint.leg(boardName(view.boards, board), squares[squares.length - 1]),
  );
  return h(
    "div.clue",
    { role: "status" },
    h("b", null, words.hint.best(worded(view, hint.action))),
    h(
      "ul",
      null,
      hint.options.map(({ action, value }) =>
        h("li", null, `${worded(view, action)}: ${words.figure[hint.measure](value)}`),
      ),
    ),
    h("p", null, words.hint.route(legs)),
    note(words.assuming(hint.solve, hint.with_clue)),
  );
}

/** The hinted route, each leg numbered and in its board's colour. @param {Table} table @param {View} view */
export function hintedRoute(table, view) {
  const legs = (current(table, view)?.route ?? []).map(({ board, squares }, index) => {
    const points = squares.map((square) => centre(square, view.rows));
    const [x, y] = points[points.length - 1];
    return h(
      "g.route",
      { vars: { colour: boardColour(view.boards, board) } },
      h("path.casing", { d: through(points) }),
      h("path", { d: through(points) }),
      h("circle", { cx: x, cy: y, r: 2.9 }),
      h("text", { x, y: y + 1.35 }, index + 1),
    );
  });
  return legs.reverse();
}
