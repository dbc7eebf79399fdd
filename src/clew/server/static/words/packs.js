// What a host reads when choosing riddles.

import { counted, isolated } from "./common.js";

export const words = {
  title: "Riddles",
  levels: { children: "Children", family: "Family", tough: "Tough" },
  levelFor: (/** @type {string} */ name) => `Riddles for ${isolated(name)}`,
  asTable: "As the table",
  own: "Bring your own riddles",
  pack: (/** @type {{name: string, cards: number}} */ { name, cards }) =>
    `${isolated(name) || "Pasted riddles"} (${cards})`,
  putAway: "Put away",
  mixed: "Mix with Clew’s riddles",
  forget: "Remove",
  how: "A spreadsheet, CSV, JSON, YAML or plain text will do. You can also drop a file on the lobby. It is kept for your next table.",
  file: "Choose a file",
  paste: "Paste riddles",
  example: "Q: What has a neck but no head?\nA: a bottle",
  readPasted: "Read what I pasted",
  preview: "Your riddles",
  found: (/** @type {number} */ cards, /** @type {number} */ skipped) =>
    `${counted(cards, "riddle")} found${skipped ? `, ${skipped} skipped` : ""}.`,
  ambiguous: "Clew cannot tell which columns to use. Check these.",
  otherColumns: "Use other columns",
  columns: { question: "Riddles are in", answer: "Answers are in" },
  column: (/** @type {number} */ index, sample = "") => `${index + 1}: ${sample.slice(0, 30)}`,
  skipped: (/** @type {number} */ line, /** @type {string} */ reason) => `Line ${line}: ${reason}`,
  play: "Play these",
};
