// Riddles in the lobby: their levels, and a host's own packs, with a preview before one is played.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/page.js";
import { button, choice, filePicker, folded, primary, quiet, row, toggle } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { note } from "../ui/frame.js";
import { words } from "../words/packs.js";

/** @import { Table } from "../table/table.js" */
/** @import { Lobby } from "../table/types.js" */

/**
 * @typedef {{key: string, name: string, cards: number}} Pack
 * @typedef {{question: number, answer: number}} Columns
 * @typedef {object} Preview
 * @property {number} cards
 * @property {{question: string, answer: string}[]} first_cards
 * @property {number} skipped
 * @property {{line: number, reason: string}[]} first_skipped
 * @property {string[]} notes
 * @property {{headings: string[], samples: string[][], chosen: Columns, ambiguous: boolean} | null} table
 */

/** @param {Table} table @param {object} riddles */
const set = (table, riddles) => table.ask("configure", { options: { riddles } });

/** @param {Table} table @param {Lobby} lobby */
export function riddleOptions(table, { options, preview }) {
  const { hosting } = table.view;
  /** @type {{levels: string[], pack: Pack | null, mixed: boolean}} */
  const { levels, pack, mixed } = options.riddles;
  const flip = (/** @type {string} */ level) => {
    const flipped = levels.includes(level) ? levels.filter((other) => other !== level) : [...levels, level];
    return flipped.length > 0 && set(table, { levels: flipped });
  };
  const choices = Object.entries(words.levels);
  const seatLevels = table.lineup.map(({ id, name, bot, yours }, place) => {
    const pick = (/** @type {string | null} */ level) => table.ask("pick", { seat: id, picks: { level } });
    return (
      !bot &&
      choice(
        words.levelFor(name),
        [[null, words.asTable], ...choices],
        preview.levels[place],
        hosting || yours ? pick : null,
      )
    );
  });
  const ondrop = doing((/** @type {DragEvent} */ event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    return file && look(table, file, file.name);
  });
  return {
    dropping: hosting
      ? { ondrop, ondragover: (/** @type {DragEvent} */ event) => event.preventDefault() }
      : {},
    main: [
      h("h2.label", null, words.title),
      (!pack || mixed) &&
        h(
          "div.segments",
          { role: "group", "aria-label": words.title },
          choices.map(([level, name]) =>
            button(name, () => flip(level), { "aria-pressed": levels.includes(level), disabled: !hosting }),
          ),
        ),
      pack &&
        h(
          "div.spread",
          null,
          h("b", null, words.pack(pack)),
          hosting && quiet(words.putAway, () => set(table, { pack: null })),
        ),
      pack && toggle(words.mixed, mixed, hosting ? (on) => set(table, { mixed: on }) : null),
      hosting && quiet(words.own, () => offerPacks(table)),
    ],
    more: seatLevels,
  };
}

/** @param {Table} table */
async function offerPacks(table) {
  /** @type {Pack[]} */
  let packs = await api("packs");
  const forget = async (/** @type {Pack} */ { key }) => {
    await api("packs/forget", { key });
    packs = packs.filter((pack) => pack.key !== key);
  };
  const pasted = () => look(table, new Blob([document.querySelector("textarea")?.value ?? ""]), "");
  openDialog(words.own, () => [
    packs.map((pack) =>
      h(
        "div.spread",
        { key: pack.key },
        button(words.pack(pack), () => play(table, pack), { class: "offered" }),
        quiet(words.forget, () => forget(pack)),
      ),
    ),
    note(words.how),
    filePicker(words.file, (file) => look(table, file, file.name)),
    h("textarea", { "aria-label": words.paste, placeholder: words.example, rows: 5, dir: "auto" }),
    button(words.readPasted, pasted),
  ]);
}

/** @param {Table} table @param {Pack} pack */
async function play(table, pack) {
  if (await set(table, { pack })) closeDialog();
}

/** Shows what a file holds. @param {Table} table @param {Blob} file @param {string} name */
async function look(table, file, name) {
  const query = (/** @type {Columns | undefined} */ columns) =>
    new URLSearchParams(Object.entries({ name, ...columns }).map(([key, value]) => [key, `${value}`]));
  /** @type {Preview} */
  let preview = await api(`packs/preview?${query(undefined)}`, file);
  const layout = preview.table;
  /** @type {Columns | undefined} */
  let columns = layout?.ambiguous ? layout.chosen : undefined;
  /** @param {"question" | "answer"} role */
  const column = (role) => {
    const chosen = columns ?? layout?.chosen;
    if (!layout || !chosen) return null;
    const other = role === "question" ? "answer" : "question";
    /** @type {[number, string][]} */
    const all = layout.headings.map((heading, index) => [
      index,
      words.column(index, heading || layout.samples[0]?.[index]),
    ]);
    return choice(words.columns[role], all, chosen[role], async (index) => {
      const wanted = {
        ...chosen,
        [role]: index,
        [other]: chosen[other] === index ? chosen[role] : chosen[other],
      };
      preview = await api(`packs/preview?${query(wanted)}`, file);
      columns = wanted;
    });
  };
  const keep = async () => play(table, await api(`packs?${query(columns)}`, file));
  openDialog(words.preview, () => [
    h("p", null, h("b", null, words.found(preview.cards, preview.skipped))),
    layout?.ambiguous
      ? [h("p.warning", null, words.ambiguous), column("question"), column("answer")]
      : layout && folded(words.otherColumns, column("question"), column("answer")),
    preview.notes.map((text) => note(text)),
    h(
      "ol.stack",
      null,
      preview.first_cards.map(({ question, answer }) =>
        h("li.answer", { dir: "auto" }, question, " ", h("b", null, answer)),
      ),
    ),
    h(
      "ul",
      null,
      preview.first_skipped.map(({ line, reason }) => h("li.note", null, words.skipped(line, reason))),
    ),
    row(primary(words.play, keep, { disabled: preview.cards === 0 })),
  ]);
}
