// What players read in the maze editor.

import { percent } from "./common.js";

/** @param {{width: number, height: number}} sheet */
const size = ({ width, height }) => `${width} × ${height}`;

export const words = {
  sheet:
    "Maze sheet. Arrow keys move. Shift and an arrow draws or erases a wall. S, T and M place the start, the treasure and a minotaur.",
  tools: "What to draw",
  /** @type {Record<string, [name: string, hint: string]>} */
  tool: {
    wall: ["Walls", "Drag from dot to dot to draw or erase."],
    start: ["Start", "Tap the square where they begin."],
    finish: ["Treasure", "Tap the square where it hides."],
    minotaur: ["Minotaur", "Tap a square to add or remove one."],
    move: ["Move", "Drag the sheet, or pinch with any tool."],
  },
  undo: "Undo",
  redo: "Redo",
  clear: "Start blank",
  generate: "Draw one for me",
  generating: "Drawing…",
  levels: "Draw one by level",
  fix: "Fix it for me",
  fixing: "Fixing…",
  legal: "This maze meets every rule.",
  more: "Other mazes",
  width: "Squares across",
  height: "Squares down",
  size,
  /** @type {(maze: {width: number, height: number}, table: {width: number, height: number}) => string} */
  wrongSize: (maze, table) => `That maze is ${size(maze)}, and this table plays ${size(table)}.`,
  cursor: (/** @type {string} */ square, /** @type {string} */ walls, /** @type {string} */ holds) =>
    `${square}. ${walls ? `Walls to the ${walls}.` : "No walls."} ${holds}`,
  meter: {
    title: "Difficulty",
    waiting: "Once the treasure can be reached, a bot tries your maze.",
    reading: (/** @type {number | null} */ turns, /** @type {number} */ knockedOut) =>
      `${turns ? `About ${Math.round(turns)} turns` : "No run finished"}, with a ${percent(knockedOut)} chance of a knock-out.`,
    guards: (/** @type {string} */ squares, /** @type {number} */ count) =>
      `There is no way round the ringed minotaur${count > 1 ? "s" : ""} on ${squares}.`,
    method: (/** @type {number} */ runs) => `From ${runs} runs by a bot that explores it blind.`,
  },
  kept: {
    title: "My mazes",
    name: "A name for this one",
    keep: "Keep",
    none: "A maze that you keep here is ready for any later game.",
    remove: "Remove",
  },
  text: {
    title: "Import or export",
    how: "Copy this drawing, or paste another over it. S is the start, F the treasure and M a minotaur.",
    label: "The maze as text",
    read: "Use this drawing",
    open: "Open a file",
    save: "Save as a file",
  },
  studio: {
    title: "Maze editor",
    tryIt: "Try it",
    challenge: "Publish as a challenge",
    publishing: "You get a link that anyone can run when they like, and you can watch each run.",
    publish: "Publish",
  },
};
