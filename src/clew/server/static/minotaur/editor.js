// The maze editor: the sheet, its tools, the rules that the drawing still breaks, and its difficulty.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button, quiet, row } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { card, note } from "../ui/frame.js";
import { words as common, listed, plainly } from "../words/common.js";
import { words } from "../words/editor.js";
import { blank, Draft } from "./draft.js";
import { Examiner } from "./examiner.js";
import { openDrawing, openKept } from "./library.js";
import { Pencil } from "./pencil.js";
import { figure, figures, line, patches, walls } from "./sheet.js";
import { toolbar } from "./toolbar.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Scene } from "../table/types.js" */
/** @import { Plan } from "./types.js" */

export class Editor {
  /** What the server is doing to the draft: "generate", "fix" or nothing. */
  #working = "";
  /** How hard a generated maze is. */
  level = "medium";

  /**
   * @param {string} key Where this browser keeps the draft.
   * @param {{width: number, height: number}} size @param {object} rules @param {boolean} [anySize]
   */
  constructor(key, size, rules, anySize) {
    this.draft = new Draft(key, size);
    this.pencil = new Pencil(this.draft);
    this.examiner = new Examiner(rules);
    this.anySize = anySize;
  }

  /** Puts a whole maze on the sheet. @param {Plan} plan */
  load(plan) {
    const { width, height } = this.draft.plan;
    if (!this.anySize && (plan.width !== width || plan.height !== height))
      throw new Error(words.wrongSize(plan, { width, height }));
    this.draft.change(plan);
  }

  /** @param {string} title @param {() => Child} finish What takes the maze away. @returns {Scene} */
  scene(title, finish) {
    const { draft, pencil, examiner } = this;
    const { plan } = draft;
    examiner.see(plan);
    const { problems } = examiner;
    const guards = examiner.fresh("rated") ? (examiner.rating?.guards ?? []) : [];
    return {
      mood: "drawing",
      hero: pencil.sheet(
        h("path.at-fault", {
          d: patches(
            problems.flatMap(({ squares }) => squares),
            plan.height,
          ),
        }),
        h("path.forced", {
          d: problems.flatMap(({ steps }) => steps.map((step) => line(step, plan.height))).join(""),
        }),
        walls(plan),
        guards.map((square) => figure("guard", square, plan.height)),
        figures(plan),
      ),
      now: [
        h("h2.label", null, title),
        toolbar(pencil, ["wall", "start", "finish", "minotaur"]),
        note(words.tool[pencil.tool][1]),
        row(
          button(this.#working === "generate" ? words.generating : words.generate, () => this.#generate()),
          finish(),
        ),
        this.#verdict(),
      ],
      rest: [
        this.#meter(guards),
        card(
          words.more,
          row(
            button(words.kept.title, () => openKept(this)),
            button(words.text.title, () => openDrawing(this)),
            button(words.levels, () => openDialog(words.levels, () => this.#levels())),
            quiet(words.clear, () => draft.change(blank(plan))),
          ),
        ),
      ],
    };
  }

  #verdict() {
    const { problems, drawing } = this.examiner;
    const fix = () => this.#replace("fix", { plan: this.draft.plan });
    return h(
      "div.spread",
      null,
      h(
        "ul.problems",
        { "aria-live": "polite" },
        problems.map(({ code, message }) =>
          h("li", { key: code, class: code.startsWith("no-") ? "to-do" : "" }, plainly(message)),
        ),
        drawing && !problems.length && h("li.legal", null, words.legal),
      ),
      problems.length > 0 && button(this.#working === "fix" ? words.fixing : words.fix, fix),
    );
  }

  /** @param {string[]} guards */
  #meter(guards) {
    const { rating } = this.examiner;
    if (!rating) return card(words.meter.title, note(words.meter.waiting));
    return card(
      words.meter.title,
      h(
        "div.stack",
        { class: this.examiner.fresh("rated") ? "" : "stale" },
        h("p", null, words.meter.reading(rating.mean_turns, rating.knocked_out)),
        h("div.meter", { vars: { danger: rating.knocked_out } }),
        guards.length > 0 && h("p", null, words.meter.guards(listed(guards), guards.length)),
        note(words.meter.method(rating.runs)),
      ),
    );
  }

  #levels() {
    const generate = (/** @type {string} */ level) => {
      this.level = level;
      closeDialog();
      return this.#generate();
    };
    return row(Object.entries(common.levels).map(([level, name]) => button(name, () => generate(level))));
  }

  #generate() {
    const { width, height } = this.draft.plan;
    return this.#replace("generate", { width, height, level: this.level });
  }

  /** @param {string} work @param {object} details */
  async #replace(work, details) {
    if (this.#working) return;
    this.#working = work;
    try {
      this.draft.change(
        (await api(`minotaur/${work}`, { ...details, house_rules: this.examiner.rules })).plan,
      );
    } finally {
      this.#working = "";
    }
  }
}
