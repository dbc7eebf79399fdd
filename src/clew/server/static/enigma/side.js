// The side game: those who wait guess the riddle privately, for a score that never touches the race.

import { h } from "../lib/dom.js";
import { entry } from "../ui/controls.js";
import { card, note } from "../ui/frame.js";
import { words as all } from "../words/enigma.js";

/** @import { Table } from "../table/table.js" */
/** @import { Riddle, View } from "./types.js" */

const words = all.side;

/** @param {Table} table @param {Riddle} riddle */
export function sideGuess(table, { aside, guessed_aside, question }) {
  if (guessed_aside) return [note(words.locked)];
  if (!aside) return [];
  return [
    entry(words.field, words.lock, (value) => table.act({ ...aside, value }), {
      key: question,
      maxlength: 200,
    }),
    note(words.how),
  ];
}

/** Your own score as you go, and everyone's at the end. @param {Table} table @param {View} view */
export function sideScores(table, view) {
  const scores = view.side_scores.flatMap((score, place) =>
    score ? [{ place, right: score[0], tried: score[1] }] : [],
  );
  const lines = scores
    .sort((a, b) => b.right - a.right)
    .map(({ place, right, tried }) =>
      h("li.spread", null, table.who(place), h("b", null, words.score(right, tried))),
    );
  return lines.length > 0 && card(words.title, h("ol", null, lines));
}
