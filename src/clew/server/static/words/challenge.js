// What players read on a challenge's page.

import { counted } from "./common.js";

/** @type {Record<string, (turns: number) => string>} */
const results = {
  finished: (turns) => counted(turns, "turn"),
  "knocked-out": (turns) => `knocked out on turn ${turns}`,
  abandoned: (turns) => `unfinished after ${counted(turns, "turn")}`,
};

export const words = {
  loading: "Unrolling the thread…",
  by: (/** @type {string} */ designer) => `${designer}’s maze`,
  daily: (/** @type {string} */ date) => `The daily maze, ${date}`,
  pitch: (
    /** @type {{width: number, height: number}} */ { width, height },
    /** @type {number | null} */ par,
  ) =>
    `Find the treasure in ${width} × ${height} squares, blind, in as few turns as you can.${par ? ` A bot takes ${par}.` : ""}`,
  run: "Run it",
  resume: "Carry on",
  again: "Run it for fun",
  invite: "Send it to friends. The link shows nothing of the maze",
  board: "First attempts",
  nobody: "Nobody has run it yet.",
  trust: "Only a first attempt counts, finished or not. There are no accounts, so this board runs on trust.",
  par: "Par (a bot’s average)",
  watch: "Watch",
  results,
  result: "Your result",
  copyResult: "Copy result",
  /** @type {(title: string, attempt: {result: string, turns: number, knockbacks: number}, par: number | null, link: string) => string} */
  share: (title, { result, turns, knockbacks }, par, link) =>
    `🧶 Clew · ${title}: ${result === "finished" ? "💎 " : ""}${results[result](turns)}${par ? ` (par ${par})` : ""}, 🐂 × ${knockbacks} ${link}`,
};
