// Minotaur in the lobby: race or tally, the sheet and the house rules.

import { h } from "../lib/dom.js";
import { choice, numbers, segments, toggle } from "../ui/controls.js";
import { note } from "../ui/frame.js";
import { words as all } from "../words/minotaur.js";
import { picture } from "./picture.js";

/** @import { Table } from "../table/table.js" */
/** @import { Lobby } from "../table/types.js" */

const words = all.lobby;

/** @param {Table} table @param {Lobby} lobby */
export function options(table, { options: chosen }) {
  const rules = chosen.house_rules;
  const option = (/** @type {string} */ key) => table.setter((value) => ({ options: { [key]: value } }));
  const rule = (/** @type {string} */ key) =>
    table.setter((value) => ({ options: { house_rules: { [key]: value } } }));
  /** @type {[number | null, string][]} */
  const limits = [15, 20, 30, 40, 60, 100, 200].map((turns) => [turns, `${turns}`]);
  return {
    main: [
      h("div", { "aria-hidden": true }, picture()),
      segments(words.mode, words.modes, chosen.mode, option("mode")),
      note(
        words.explained[chosen.mode],
        " ",
        words.minutes(Math.max(5, 5 * Math.round((chosen.width * chosen.height) / (chosen.dealt ? 55 : 35)))),
      ),
    ],
    more: [
      toggle(
        words.dealt,
        chosen.dealt,
        table.setter((dealt) => ({ options: { dealt, level: null } })),
      ),
      choice(words.width, numbers(5, 32), chosen.width, option("width")),
      choice(words.height, numbers(5, 32), chosen.height, option("height")),
      choice(words.most_minotaurs, numbers(0, 4), rules.most_minotaurs, rule("most_minotaurs")),
      choice(words.knockback_limit, numbers(1, 20), rules.knockback_limit, rule("knockback_limit")),
      choice(words.turn_limit, [[null, words.none], ...limits], rules.turn_limit, rule("turn_limit")),
      ...Object.entries(words.switches).map(([key, label]) => toggle(label, rules[key], rule(key))),
    ],
  };
}
