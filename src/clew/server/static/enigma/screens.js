// Enigma's screens, as a table shows them.

import { viewpoint } from "../table/viewpoint.js";
import { card } from "../ui/frame.js";
import { words as common } from "../words/common.js";
import { words } from "../words/enigma.js";
import { boardName } from "./board.js";
import { largeBoard, otherBoards, squareOf } from "./boards.js";
import { guide, readOut } from "./guide.js";
import { hintedRoute } from "./hint.js";
import { options } from "./options.js";
import { race } from "./race.js";
import { lastRiddle, riddleCard } from "./riddle.js";
import { sideScores } from "./side.js";
import { told } from "./story.js";
import { robs, theft } from "./theft.js";
import { isNext, turnCard } from "./turn.js";
import { tv } from "./tv.js";

/** @import { Table } from "../table/table.js" */
/** @import { GameScreens, Scene } from "../table/types.js" */
/** @import { View } from "./types.js" */

/** @param {Table} table @param {View} view @returns {Scene} */
function scene(table, view) {
  const wanted = view.outcome?.reason === "out" ? view.turn : (view.seat ?? view.turn);
  const seat = viewpoint(table.gameKey, wanted, view.stage !== "choose" && view.turn === wanted);
  const own = view.pieces[seat];
  const held = boardName(view.boards, own.board);
  const { across, notice } = theft(table, view, seat);
  const swapping = table.offers("keep").length > 0;
  return {
    subtitle: table.isYou(seat) ? words.yourBoard(held) : words.boardOf(table.name(seat), held),
    mood: view.riddle ? "reading" : swapping ? "swapping" : "",
    hero: [...largeBoard(table, view, seat, hintedRoute(table, view)), across],
    now: [view.riddle ? riddleCard(table, view, view.riddle) : turnCard(table, view), notice],
    rest: [
      lastRiddle(view),
      view.outcome && sideScores(table, view),
      !swapping && card(words.others(squareOf(own)), otherBoards(table, view, seat)),
      race(table, view),
      !view.outcome && sideScores(table, view),
    ],
  };
}

/** What a screen reader should hear beside the story. @param {Table} table @param {View} view */
function bearings(table, view) {
  const { riddle } = view;
  if (riddle?.waits_for === "guess")
    return riddle.clue === null ? riddle.question : words.riddle.clue(riddle.clue);
  if (riddle) return words.riddle.guessed(table.who(view.turn), riddle.guess ?? "");
  if (view.stage === "move" && view.actions.length) return common.die(view.roll);
  return view.stage === "choose" && isNext(table, view) ? words.turn.next : "";
}

/** @type {GameScreens} */
export default {
  rules: words.rules,
  options,
  scene,
  tv,
  guide,
  readOut,
  told,
  bearings,
  setback: (table, view, line) => table.lineup.some(({ yours }, seat) => yours && robs(view, line, seat)),
  ending: (table, _, { winners }) => words.wonBy(table.who(winners[0])),
};
