// Enigma's story in sentences.

import { listed } from "../words/common.js";
import { words as all } from "../words/enigma.js";
import { boardName } from "./board.js";

/** @import { Table } from "../table/table.js" */
/** @import { Line } from "../table/types.js" */
/** @import { View } from "./types.js" */

const words = all.story;

/** @param {Table} table @param {View} view @param {Line} line */
export function told(table, view, { seat, kind, details }) {
  const who = table.who(seat);
  switch (kind) {
    case "move":
      return words.move(who, details.roll, details.to);
    case "stay":
      return words.stay(who, details.roll);
    case "keep":
      return words.keep(who, boardName(view.boards, details.board));
    case "swap": {
      const losers = details.from.map((/** @type {number} */ loser) =>
        table.isYou(loser) ? words.you : table.name(loser),
      );
      return words.swap(who, boardName(view.boards, details.took), listed(losers));
    }
    case "right":
    case "wrong":
      return [verdict(who, kind === "right", details), details.answer && words.answer(details.answer)]
        .filter(Boolean)
        .join(" ");
    case "clue":
    case "resign":
      return words[kind](who);
    default:
      return "";
  }
}

/** @param {string} who @param {boolean} right @param {{by: string, guess: string, match: string | null}} details */
function verdict(who, right, { by, guess, match }) {
  if (by === "claim") return words.claim(who, guess);
  if (by === "gave-up") return words.gaveUp(who);
  if (!right) return words.wrong(who, guess);
  if (match && match !== "exact") return words.loosely(who, guess, match);
  return by === "reader" && guess ? words.allowed(who, guess) : words.right(who);
}
