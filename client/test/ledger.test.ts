// The parts of a seat's figure in a review of Enigma add up as they are shown.

import { expect, test } from "vitest";
import { ledgerOf, roundedToSum } from "../src/games/enigma/review/commentary";
import type { EnigmaCommentary } from "../src/net/protocol";

const none = { blocking: [0], turns_ended: [0], resignation: [0], others_luck: [0], others_choices: [0] };
const amounts = (figures: Partial<EnigmaCommentary>) => {
  const { start, parts, end } = ledgerOf({ ...none, ...figures } as EnigmaCommentary, 0);
  return [start, ...parts.map(({ amount }) => amount), end];
};

test("rounding goes to the parts that were nearest to it, and leaves a whole number alone", () => {
  expect(roundedToSum([0, 1.4, 1.3, -2.7, 5], 5)).toEqual([0, 2, 1, -3, 5]);
  expect(roundedToSum([0, 0.6, 0.7, 0.7], 2)).toEqual([0, 0, 1, 1]);
  expect(roundedToSum([0, 0], 1)).toEqual([1, 0]);
});

test("a chance rises with luck and falls with mistakes and a resignation", () => {
  const figures = { luck: [0.2], mistakes: [0.05], others_luck: [-0.1], resignation: [-0.55] };
  expect(amounts({ measure: "chance", values: [[0.5], [0]], ...figures })).toEqual([
    500, 200, -50, -100, 0, -550, 0,
  ]);
});

test("turns to go fall with luck and rise with mistakes", () => {
  const figures = { turns_ended: [8], luck: [3], mistakes: [1], others_choices: [-0.5] };
  expect(amounts({ measure: "turns", values: [[11], [1.5]], ...figures })).toEqual([
    110, -80, -30, 10, 5, 15,
  ]);
});
