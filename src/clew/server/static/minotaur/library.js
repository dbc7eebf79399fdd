// Mazes beyond the sheet: those that a player keeps, and drawings as text.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/page.js";
import { button, entry, filePicker, link, primary, quiet, row } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { note } from "../ui/frame.js";
import { words } from "../words/editor.js";
import { figures, sheet, walls } from "./sheet.js";

/** @import { Editor } from "./editor.js" */
/** @import { Plan } from "./types.js" */

/** @param {Editor} editor */
export async function openKept(editor) {
  /** @type {{key: string, name: string, plan: Plan}[]} */
  let mazes = await api("minotaur/kept");
  const keep = async (/** @type {string} */ name) => {
    mazes = await api("minotaur/kept", { plan: editor.draft.plan, name });
  };
  const forget = async (/** @type {string} */ key) => {
    await api("minotaur/forget", { key });
    mazes = mazes.filter((maze) => maze.key !== key);
  };
  const use = (/** @type {Plan} */ plan) => {
    editor.load(plan);
    closeDialog();
  };
  openDialog(words.kept.title, () => [
    entry(words.kept.name, words.kept.keep, keep, { maxlength: 60 }),
    mazes.length === 0 && note(words.kept.none),
    h(
      "ul.kept",
      null,
      mazes.map(({ key, name, plan }) =>
        h(
          "li",
          { key },
          button(
            [
              sheet(plan, { "aria-hidden": true }, walls(plan), figures(plan)),
              h("b", null, name),
              words.size(plan),
            ],
            () => use(plan),
            { class: "tile" },
          ),
          quiet(words.kept.remove, () => forget(key), { "aria-label": `${words.kept.remove} ${name}` }),
        ),
      ),
    ),
  ]);
}

/** The maze as text, to copy or save, or to paste another over. @param {Editor} editor */
export function openDrawing(editor) {
  const read = async (/** @type {Blob} */ drawing) => {
    const { plan, notes } = await api("minotaur/read", drawing);
    editor.load(plan);
    closeDialog();
    toast(notes.join(" "));
  };
  /** @type {string | undefined} What was typed stays, even if the sheet's own drawing arrives after it. */
  let typed;
  const pasted = () => read(new Blob([typed ?? editor.examiner.drawing]));
  openDialog(words.text.title, () => {
    const { drawing } = editor.examiner;
    return [
      note(words.text.how),
      h("textarea.drawing-text", {
        "aria-label": words.text.label,
        value: typed ?? drawing,
        oninput: (/** @type {InputEvent} */ { target }) => {
          typed = /** @type {HTMLTextAreaElement} */ (target).value;
        },
        rows: 12,
        wrap: "off",
        spellcheck: "false",
      }),
      row(
        primary(words.text.read, pasted),
        filePicker(words.text.open, read),
        link(words.text.save, `data:text/plain,${encodeURIComponent(`${drawing}\n`)}`, {
          download: "maze.txt",
        }),
      ),
    ];
  });
}
