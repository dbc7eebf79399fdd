// Every roll of a game, for anyone who suspects the dice.

import { h } from "../lib/dom.js";
import { folded } from "../ui/controls.js";
import { card, note } from "../ui/frame.js";
import { words } from "../words/review.js";

/** @import { Review } from "../table/types.js" */

/** @param {Review} review */
export function dice({ company, events }) {
  const seats = company.lineup.map((_, seat) => {
    const faces = (/** @type {string} */ verb) =>
      events.filter((event) => event.seat === seat && event.verb === verb).map(({ value }) => value);
    const [rolls, fights] = [faces("roll"), faces("fight")];
    const counts = Array.from(
      { length: Math.max(0, ...rolls) },
      (_, face) => rolls.filter((roll) => roll === face + 1).length,
    );
    return h(
      "div",
      null,
      h("b", null, company.name(seat)),
      h("p", null, rolls.join(" ")),
      note(words.counts(counts)),
      fights.length > 0 && h("p", null, `${words.fights}: ${fights.join(" ")}`),
    );
  });
  return card(null, folded(words.dice, seats));
}
