// The pencil's tools, with undo and redo.

import { h } from "../lib/dom.js";
import { quiet, segments } from "../ui/controls.js";
import { words } from "../words/editor.js";
import { FIGURES } from "./sheet.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Pencil } from "./pencil.js" */

/** @type {Record<string, string>} */
const STROKES = {
  wall: "M-3 3V-3H3",
  move: "M-3.5 0h7M0-3.5v7M-2.5-1-3.5 0l1 1M2.5-1l1 1-1 1M-1-2.5l1-1 1 1M-1 2.5l1 1 1-1",
  undo: "M-1.5-3-3.5-1l2 2M-3.5-1H1a2.2 2.2 0 0 1 0 4.4H-1",
  redo: "M1.5-3l2 2-2 2M3.5-1H-1a2.2 2.2 0 0 0 0 4.4H1",
};

/** @param {string} name */
function icon(name) {
  const picture =
    name in STROKES ? h("path.walls", { d: STROKES[name] }) : h(`g.${name}`, null, FIGURES[name]);
  return h("svg.paper.icon", { viewBox: "-4.5 -4.5 9 9", "aria-hidden": true }, picture);
}

/** @param {Pencil} pencil @param {string[]} tools */
export function toolbar(pencil, tools) {
  const { draft } = pencil;
  /** @type {[string, Child][]} */
  const choices = [...tools, ...(pencil.camera.needed ? ["move"] : [])].map((tool) => [
    tool,
    [icon(tool), words.tool[tool][0]],
  ]);
  return h(
    "div.tools",
    null,
    segments(words.tools, choices, pencil.tool, (tool) => {
      pencil.tool = tool;
    }),
    quiet(icon("undo"), () => draft.undo(), { "aria-label": words.undo, disabled: !draft.undoable.length }),
    quiet(icon("redo"), () => draft.redo(), { "aria-label": words.redo, disabled: !draft.redoable.length }),
  );
}
