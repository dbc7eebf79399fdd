// Enigma in a review: the boards, how the game swung, and the choices that cost most.

import { h } from "../lib/dom.js";
import { chart } from "../review/chart.js";
import { button } from "../ui/controls.js";
import { card, note } from "../ui/frame.js";
import { chip } from "../ui/piece.js";
import { percent } from "../words/common.js";
import { words as enigma } from "../words/enigma.js";
import { words as all } from "../words/review.js";
import { largeBoard, otherBoards, squareOf } from "./boards.js";
import { named, worded } from "./choices.js";

/** @import { Review, ReviewScreens } from "../table/types.js" */

/**
 * @typedef {object} Commentary
 * @property {"chance" | "turns"} measure
 * @property {number} solve
 * @property {number} with_clue
 * @property {number[][]} values
 * @property {number[]} luck
 * @property {number[]} mistakes
 * @property {number[]} others
 * @property {{event: number, seat: number, chosen: string, better: string, cost: number}[]} costliest
 */

const words = all.enigma;

/** @param {Review} review */
function scene(review) {
  const { company, events, step, commentary } = review;
  const view = review.views[step];
  const seat = events[step - 1]?.seat ?? view.turn;
  const others = card(enigma.others(squareOf(view.pieces[seat])), otherBoards(company, view, seat));
  return {
    hero: largeBoard(company, view, seat),
    rest: [commentary && swings(review, commentary), others, commentary && costliest(review, commentary)],
  };
}

/** @param {Review} review @param {Commentary} commentary */
function swings(review, { measure, values, luck, mistakes, others, costliest: marks, solve, with_clue }) {
  const { company, step } = review;
  const top =
    measure === "chance" ? 1 : 2 * Math.ceil(values.reduce((most, each) => Math.max(most, ...each), 1) / 2);
  /** @type {[number, string][]} */
  const levels = [0, top / 2, top].map((level) => [
    level,
    measure === "chance" ? percent(level) : `${level}`,
  ]);
  const amount = words.amount[measure];
  return card(
    words.chart[measure],
    chart(
      review,
      words.chart[measure],
      values,
      levels,
      marks.map(({ event, seat }) => ({ step: event + 1, seat })),
    ),
    company.lineup.map(({ name }, seat) =>
      h(
        "div.beside",
        null,
        chip(seat, name),
        h(
          "div",
          null,
          h("b", null, `${company.name(seat)}: ${enigma.figure[measure](values[step][seat])}`),
          note(
            words.account(luck[seat] >= 0, amount(Math.abs(luck[seat])), amount(mistakes[seat])),
            others[seat] > 0.0005 && measure === "chance" && words.gift(amount(others[seat])),
          ),
        ),
      ),
    ),
    note(enigma.assuming(solve, with_clue)),
  );
}

/** @param {Review} review @param {Commentary} commentary */
function costliest({ company, views, goTo }, { measure, costliest: choices }) {
  const say = (/** @type {string} */ text) =>
    worded(views[0], { verb: text.split(" ")[1], value: text.split(" ")[2] });
  const showChoice = (/** @type {number} */ event) => {
    goTo(event + 1);
    scrollTo(0, 0);
  };
  return card(
    words.costliest,
    choices.map(({ event, seat, chosen, better, cost }) =>
      button(
        words.mistake(company.name(seat), say(chosen), say(better), words.amount[measure](cost)),
        () => showChoice(event),
        { class: "offered" },
      ),
    ),
    choices.length === 0 && note(words.flawless),
  );
}

/** @type {ReviewScreens} */
export default {
  scene,
  caption: ({ company, views }, event) =>
    `${company.name(event.seat)} ${words.events[event.verb](named(views[0], event))}.`,
};
