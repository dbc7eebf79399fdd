// The card that says what to do now, outside a riddle.

import { h } from "../lib/dom.js";
import { button, primary, quiet, row } from "../ui/controls.js";
import { die } from "../ui/die.js";
import { lead, note } from "../ui/frame.js";
import { chip } from "../ui/piece.js";
import { words as all } from "../words/enigma.js";
import { boardName } from "./board.js";
import { boardShown, otherBoards, prospect, rowsToGo } from "./boards.js";
import { hintCard } from "./hint.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Action } from "../table/types.js" */
/** @import { View } from "./types.js" */

const words = all.turn;

/** @param {Table} table @param {View} view @returns {Child} */
export function turnCard(table, view) {
  const { turn } = view;
  const [sentence, ...controls] = view.actions.length
    ? choices(table, view)
    : [words.watching[view.stage](table.name(turn))];
  return [
    h(
      "h2.label",
      null,
      chip(turn, table.lineup[turn].name),
      table.whoseTurn(turn),
      isNext(table, view) && h("span.badge", null, words.next),
    ),
    h(
      "div.beside",
      null,
      view.stage === "move"
        ? die(view.roll, 6, view.story.at(-1)?.number)
        : table.sent(turn)?.verb === "roll" && die(0, 6, "rolling"),
      lead(sentence),
    ),
    controls,
    hintCard(table, view),
  ];
}

/** Whether this screen's player follows the one whose turn it is, in a game with a wait. @param {Table} table @param {View} view */
export const isNext = (table, view) =>
  view.pieces.length > 2 && !view.outcome && table.isYou((view.turn + 1) % view.pieces.length);

/** @param {Table} table @param {View} view @returns {[string, ...Child[]]} */
function choices(table, view) {
  const own = view.pieces[view.turn];
  /** @param {typeof button} kind @param {string} label @param {Action} action */
  const doer = (kind, label, action) => kind(label, (tap) => table.act(action, tap), { key: label });
  const [first, second] = view.actions;
  switch (view.stage) {
    case "choose": {
      const stuck =
        !prospect(view, own, own.board).gains &&
        view.boards.some((_, index) => prospect(view, own, index).gains);
      const [roll, ask] = stuck ? [button, primary] : [primary, button];
      return [
        stuck ? words.stuck : own.goal.startsWith("A") ? words.chooseDown : words.choose,
        row(doer(roll, words.roll, first), doer(ask, words.ask, second)),
      ];
    }
    case "roll":
      return [words.nowRoll, row(doer(primary, words.roll, first))];
    case "move":
      if (first.verb === "stay") return [words.blocked, row(doer(primary, words.stay, first))];
      return [
        words.land,
        row(
          onwardFirst(view).map((move, index) =>
            doer(index ? button : primary, words.moveTo(move.value), move),
          ),
        ),
      ];
    default: {
      const shown = boardShown(table, view, view.turn);
      const swap = table.offers("swap").find(({ value }) => value === shown);
      return [
        words.solved,
        otherBoards(table, view, view.turn),
        row(
          swap && doer(primary, words.take(boardName(view.boards, shown)), swap),
          doer(quiet, words.keep(boardName(view.boards, own.board)), table.offers("keep")[0]),
        ),
        view.clued && note(words.afterClue),
      ];
    }
  }
}

/** The moves on offer, the one nearest to the door first. @param {View} view */
function onwardFirst({ actions, pieces, turn }) {
  const left = (/** @type {Action} */ { value }) =>
    value === "out" ? -1 : rowsToGo(value, pieces[turn].goal);
  return [...actions].sort((a, b) => left(a) - left(b));
}
