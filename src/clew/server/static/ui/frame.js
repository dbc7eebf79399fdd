// What is around every page: the header and any dialog.

import { h } from "../lib/dom.js";
import { dialog } from "./dialog.js";

/** @import { Scene } from "../table/types.js" */
/** @import { Child, Props, Sketch } from "../lib/dom.js" */

/** @param {(string | undefined)[]} subtitle A name, and more for a wide screen.
 * @param {Child} tools @param {Sketch} main @param {Props} [state] For `main`. @returns {Child} */
export function frame(subtitle, tools, main, state) {
  return [
    h(
      "header",
      null,
      h("h1", null, h("a", { href: "./" }, "Clew")),
      h(
        "span.subtitle",
        null,
        subtitle[0],
        subtitle[1] && h("span", null, subtitle[0] && " · ", subtitle[1]),
      ),
      h("nav", null, tools),
    ),
    { ...main, props: { ...main.props, ...state, tabindex: -1 } },
    dialog(),
  ];
}

/** A board as the hero, the card that says what to do now, and the rest. @param {Scene} scene @param {Props} [props] */
export const stage = ({ mood, hero, now, rest }, props) =>
  h(
    "main.play",
    { class: mood, ...props },
    h("div.hero", null, hero),
    h("section.card.now", null, now),
    h("div.rest", null, rest),
  );

/** A card, with a small heading. @param {Child} title @param {...Child} children */
export const card = (title, ...children) =>
  h("section.card", null, title && h("h2.label", null, title), ...children);

/** A line of small print. @param {...Child} children */
export const note = (...children) => h("p.note", null, ...children);

/** The large sentence that says what is happening. @param {...Child} children */
export const lead = (...children) => h("p.lead", { dir: "auto" }, ...children);
