// Enigma's screens, as a table shows them.

import { viewpoint } from "../table/viewpoint.js";
import { card } from "../ui/frame.js";
import { words } from "../words/enigma.js";
import { boardName } from "./board.js";
import { largeBoard, otherBoards, squareOf } from "./boards.js";
import { hintedRoute } from "./hint.js";
import { options } from "./options.js";
import { race } from "./race.js";
import { riddleCard } from "./riddle.js";
import { told } from "./story.js";
import { turnCard } from "./turn.js";

/** @import { Table } from "../table/table.js" */
/** @import { GameScreens, Scene } from "../table/types.js" */
/** @import { View } from "./types.js" */

/** @param {Table} table @param {View} view @returns {Scene} */
function scene(table, view) {
  const wanted = view.outcome?.reason === "out" ? view.turn : (view.seat ?? view.turn);
  const seat = viewpoint(table.gameKey, wanted, view.stage !== "choose" && view.turn === wanted);
  const own = view.pieces[seat];
  const held = boardName(view.boards, own.board);
  const swapping = table.offers("keep").length > 0;
  return {
    subtitle: table.isYou(seat) ? words.yourBoard(held) : words.boardOf(table.name(seat), held),
    mood: view.riddle ? "reading" : swapping ? "swapping" : "",
    hero: largeBoard(table, view, seat, hintedRoute(table, view)),
    now: view.riddle ? riddleCard(table, view, view.riddle) : turnCard(table, view),
    rest: [!swapping && card(words.others(squareOf(own)), otherBoards(table, view, seat)), race(table, view)],
  };
}

/** @type {GameScreens} */
export default {
  rules: words.rules,
  options,
  scene,
  told,
  ending: (table, _, { winners }) => words.wonBy(table.who(winners[0])),
};
