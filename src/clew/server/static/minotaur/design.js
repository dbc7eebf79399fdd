// The design phase at a table. On a shared device each maze stays covered until its designer asks.

import { h } from "../lib/dom.js";
import { redraw } from "../lib/page.js";
import { primary } from "../ui/controls.js";
import { closeDialog } from "../ui/dialog.js";
import { lead, note } from "../ui/frame.js";
import { listed } from "../words/common.js";
import { words as all } from "../words/minotaur.js";
import { Editor } from "./editor.js";
import { figures, sheet, walls } from "./sheet.js";

/** @import { Table } from "../table/table.js" */
/** @import { Scene } from "../table/types.js" */
/** @import { View } from "./types.js" */

const words = all.design;

/** @type {Editor | null} */
let editor = null;
/** The draft that its designer has uncovered. A page that is put away covers it again. */
let uncovered = "";
let coverable = false;
for (const name of ["pagehide", "visibilitychange"]) {
  addEventListener(name, () => {
    uncovered = "";
    if (coverable) closeDialog();
    redraw();
  });
}

/** @param {Table} table @param {View} view @returns {Scene} */
export function designing(table, view) {
  const [action] = table.offers("design");
  coverable = table.shared;
  if (!action) return waiting(table, view);
  const key = `${table.gameKey}:${action.seat}`;
  const [designer, explorer] = [table.name(action.seat), table.name(1 - action.seat)];
  if (table.shared && uncovered !== key) {
    const uncover = () => {
      uncovered = key;
    };
    return {
      hero: sheet(view, { "aria-hidden": true }),
      now: [
        lead(words.handOver(designer)),
        note(words.lookAway(explorer)),
        primary(words.uncover(designer), uncover),
      ],
    };
  }
  if (editor?.draft.key !== key) editor = new Editor(key, view, view.rules);
  const { draft, examiner } = editor;
  const handIn = async () => (await table.act({ ...action, value: draft.plan })) && draft.forget();
  return editor.scene(words.title(explorer), () =>
    primary(words.handIn, handIn, { disabled: !examiner.legal }),
  );
}

/** @param {Table} table @param {View} view @returns {Scene} */
function waiting(table, view) {
  const plan = view.seat === null ? null : view.keys[1 - view.seat];
  const names = view.drawing.flatMap((drawing, seat) => (drawing ? [table.name(seat)] : []));
  return {
    hero: plan
      ? sheet(view, { role: "img", "aria-label": words.yours }, walls(plan), figures(plan))
      : sheet(view, { "aria-hidden": true }),
    now: [h("h2.label", null, plan ? words.handedIn : words.drawing), lead(words.waiting(listed(names)))],
  };
}
