// Minotaur in a review: both mazes uncovered, with the threads and the shortest routes.

import { h } from "../lib/dom.js";
import { card } from "../ui/frame.js";
import { words } from "../words/minotaur.js";
import { words as review } from "../words/review.js";
import { map } from "./map.js";
import { progress } from "./progress.js";

/** @import { ReviewScreens } from "../table/types.js" */

/** @type {ReviewScreens} */
export default {
  scene({ company, views, step }) {
    const view = views[step];
    const [first, ...others] = company.lineup.map((_, seat) => {
      const shown = h(
        "div.opponent",
        null,
        seat > 0 && map(company, view, seat),
        progress(company, view, seat),
      );
      return card(words.mapOf(company.name(seat)), shown);
    });
    return { hero: map(company, view, 0), rest: [...others, first] };
  },
  caption: ({ company }, { seat, verb, value }) =>
    `${company.name(seat)} ${review.minotaur.events[verb](words.directions[value] ?? value)}.`,
};
