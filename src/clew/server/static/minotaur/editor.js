// The maze editor: the sheet, its tools, and the rules that the drawing still breaks.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { UNIT } from "../lib/grid.js";
import { button, quiet, row, segments } from "../ui/controls.js";
import { note } from "../ui/frame.js";
import { words as all } from "../words/minotaur.js";
import { blank, Draft } from "./draft.js";
import { Pencil } from "./pencil.js";
import { FIGURES, figures, line, patches, sheet, walls } from "./sheet.js";

/** @import { Child } from "../lib/dom.js" */

const words = all.editor;

export class Editor {
  generating = false;

  /** @param {string} key Where this browser keeps the draft. @param {{width: number, height: number}} size @param {object} rules */
  constructor(key, size, rules) {
    this.draft = new Draft(key, size, rules);
    this.pencil = new Pencil(this.draft);
  }

  sheet() {
    const { pencil } = this;
    const { plan, problems } = this.draft;
    const dot = pencil.tool === "wall" && pencil.stroke?.dot;
    return sheet(
      plan,
      {
        key: "editor",
        class: "editing",
        tabindex: 0,
        role: "application",
        "aria-label": words.sheet,
        onpointerdown: pencil.press,
        onpointermove: pencil.drag,
        onpointerup: pencil.lift,
        onpointercancel: pencil.lift,
        onkeydown: pencil.key,
      },
      h("path.at-fault", {
        d: patches(
          problems.flatMap(({ squares }) => squares),
          plan.height,
        ),
      }),
      h("path.forced", {
        d: problems.flatMap(({ steps }) => steps.map((step) => line(step, plan.height))).join(""),
      }),
      h("path.cursor", { d: patches([pencil.cursor], plan.height) }),
      walls(plan),
      figures(plan),
      dot && h("circle.nib", { cx: dot[0] * UNIT, cy: dot[1] * UNIT, r: 2 }),
    );
  }

  /** @param {Child} finish The button that takes the maze away. @returns {Child} */
  tools(finish) {
    const { draft, pencil } = this;
    /** @type {[string, Child][]} */
    const tools = Object.entries(words.tool).map(([tool, [name]]) => [tool, [icon(tool), name]]);
    return [
      h(
        "div.tools",
        null,
        segments(words.tools, tools, pencil.tool, (tool) => {
          pencil.tool = tool;
        }),
      ),
      note(words.tool[pencil.tool][1]),
      row(
        button(this.generating ? words.generating : words.generate, () => this.#generate()),
        finish,
      ),
      h(
        "ul.problems",
        { "aria-live": "polite" },
        draft.problems.map(({ code, message }) => h("li", { key: code }, message)),
        draft.checked && !draft.problems.length && h("li.legal", null, words.legal),
      ),
      row(
        quiet(words.undo, () => draft.undo(), { disabled: !draft.undoable.length }),
        quiet(words.redo, () => draft.redo(), { disabled: !draft.redoable.length }),
        quiet(words.clear, () => draft.change(blank(draft.plan))),
      ),
    ];
  }

  async #generate() {
    if (this.generating) return;
    const { width, height } = this.draft.plan;
    this.generating = true;
    try {
      const { plan } = await api("minotaur/generate", {
        width,
        height,
        level: "medium",
        house_rules: this.draft.rules,
      });
      this.draft.change(plan);
    } finally {
      this.generating = false;
    }
  }
}

/** @param {string} tool */
function icon(tool) {
  const picture =
    tool === "wall" ? h("path.walls", { d: "M-3 3V-3H3" }) : h(`g.${tool}`, null, FIGURES[tool]);
  return h("svg.paper.icon", { viewBox: "-4.5 -4.5 9 9", "aria-hidden": true }, picture);
}
