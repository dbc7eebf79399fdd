// The riddle card, for the asker, the reader and everyone else.

import { h } from "../lib/dom.js";
import { button, entry, primary, quiet, row } from "../ui/controls.js";
import { card, lead, note } from "../ui/frame.js";
import { chip } from "../ui/piece.js";
import { words as all } from "../words/enigma.js";
import { sideGuess } from "./side.js";
import { isNext } from "./turn.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Riddle, Solution, View } from "./types.js" */

const words = all.riddle;
const LINES_A_CARD_STAYS = 7;

/** The step of a riddle during which the reader has uncovered its answer on a shared device. */
let uncoveredFor = "";
addEventListener("pagehide", () => {
  uncoveredFor = "";
});

/** @param {Table} table @param {View} view @param {Riddle} riddle @returns {Child} */
export function riddleCard(table, view, riddle) {
  const asker = view.turn;
  const { reader, solution, clue, heard } = riddle;
  const reading = reader !== null && (table.isYou(reader) ? words.youRead : words.reads(table.name(reader)));
  const title = [table.isYou(asker) ? words.yours : words.of(table.name(asker)), reading]
    .filter(Boolean)
    .join(" · ");
  const step = [table.gameKey, view.story.at(-1)?.number, clue, riddle.waits_for].join();
  const coverable = table.shared && reader !== null;
  const back = solution && (!coverable || uncoveredFor === step) ? solution : null;
  const flip = () => {
    uncoveredFor = back ? "" : step;
  };
  return [
    h(
      "h2.label",
      null,
      chip(asker, table.lineup[asker].name),
      title,
      isNext(table, view) && h("span.badge", null, all.turn.next),
    ),
    lead(riddle.question),
    clue !== null && h("p.clue", { dir: "auto" }, words.clue(clue)),
    riddle.guess !== null && h("p", null, words.guessed(table.who(asker), riddle.guess)),
    riddle.waits_for === "claim" && h("p.warning", null, words.refused),
    !coverable && back && answer(back),
    heard &&
      table.isYou(reader) &&
      !riddle.clue_owed && [note(words.readOut), button(words.heard, (tap) => table.act(heard, tap))],
    ...clueFromReader(table, view, riddle, back),
    ...verdict(table, riddle),
    ...guessing(table, riddle),
    ...sideGuess(table, riddle),
    coverable && back && answer(back),
    coverable && solution && quiet(back ? words.cover : words.uncover(table.name(reader)), flip),
  ];
}

/** @param {Solution} solution */
function answer({ answer: text, also }) {
  return h(
    "div.answer",
    null,
    h("b", { dir: "auto" }, words.answer(text)),
    also.length > 0 && note(words.also(also.join(", "))),
  );
}

/** A button for an action, if it is on offer. @param {Table} table @param {typeof button} kind @param {string} verb @param {string} label */
function offer(table, kind, verb, label) {
  const [action] = table.offers(verb);
  return action && kind(label, (tap) => table.act(action, tap), { key: verb });
}

/** @param {Table} table @param {Riddle} riddle */
function guessing(table, riddle) {
  const [guess] = table.offers("guess");
  if (!guess) return [];
  const props = { key: riddle.question, maxlength: 200, enterkeyhint: "send", "data-next": "" };
  return [
    entry(words.answerField, words.guess, (value) => table.act({ ...guess, value }), props),
    row(
      offer(table, button, "clue", words.askClue),
      offer(table, button, "say", words.say),
      offer(table, quiet, "give-up", words.giveUp),
    ),
    table.offers("clue").length > 0 && note(words.cost),
  ];
}

/** @param {Table} table @param {View} view @param {Riddle} riddle @param {Solution | null} back */
function clueFromReader(table, view, { clue_owed, reader }, back) {
  const [give] = table.offers("give-clue");
  if (!clue_owed || reader === null) return [];
  if (!give) return [note(words.clueOwed(table.name(reader)))];
  const send = (/** @type {string} */ value) => table.act({ ...give, value });
  return [
    h(
      "div.stack.readers",
      null,
      h("p", null, words.clueWanted(table.name(view.turn))),
      back?.clues.map((clue) => button(clue, () => send(clue), { class: "offered" })),
      entry(words.clueField, words.give, send, { maxlength: 200 }),
      offer(table, button, "say-clue", words.saidClue),
    ),
  ];
}

/** @param {Table} table @param {Riddle} riddle */
function verdict(table, { waits_for, reader }) {
  if (waits_for === "claim") {
    return [row(offer(table, primary, "give-up", words.accept), offer(table, button, "claim", words.claim))];
  }
  if (waits_for !== "verdict" || reader === null) return [];
  return [
    !table.isYou(reader) && note(words.deciding(table.name(reader))),
    row(offer(table, button, "right", words.right), offer(table, button, "wrong", words.wrong)),
  ];
}

/** The last card with its answer, for everyone to see, until the story has moved well on. @param {View} view */
export function lastRiddle(view) {
  const line = view.story.slice(-LINES_A_CARD_STAYS).findLast(({ details }) => details?.answer);
  if (!line || view.riddle) return null;
  return card(
    null,
    h("p", { dir: "auto" }, h("b", null, all.story.answer(line.details.answer))),
    note(line.details.question),
  );
}
