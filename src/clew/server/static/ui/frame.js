// What is around every page: the header and any dialog.

import { h } from "../lib/dom.js";
import { dialog } from "./dialog.js";

/** @import { Child, Sketch } from "../lib/dom.js" */

/** @param {string} subtitle @param {Child} tools @param {Sketch} main @returns {Child} */
export function frame(subtitle, tools, main) {
  return [
    h(
      "header",
      null,
      h("h1", null, h("a", { href: "./" }, "Clew")),
      h("span.subtitle", null, subtitle),
      h("nav", null, tools),
    ),
    { ...main, props: { ...main.props, tabindex: -1 } },
    dialog(),
  ];
}

/** A card, with a small heading. @param {Child} title @param {...Child} children */
export const card = (title, ...children) =>
  h("section.card", null, title && h("h2.label", null, title), ...children);

/** A line of small print. @param {...Child} children */
export const note = (...children) => h("p.note", null, ...children);

/** The large sentence that says what is happening. @param {...Child} children */
export const lead = (...children) => h("p.lead", { dir: "auto" }, ...children);
