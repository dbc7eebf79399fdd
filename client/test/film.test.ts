// A heat's replay, cut into frames.

import { expect, test } from "vitest";
import { filmOf } from "../src/games/minotaur/party/parts/film";

const turn = (steps: string, end?: string) => {
  const squares = steps.split(" ");
  return { steps: squares, fights: [], end: end ?? squares[squares.length - 1] };
};

test("everyone's nth turn plays together, and a designer stays on the start", () => {
  const { frames } = filmOf("A1", [[turn("A2")], [], [turn("B1 C1"), turn("C2")]]);
  expect(frames.map(({ turn, reached }) => [turn, ...reached])).toEqual([
    [0, 1, 1, 1],
    [1, 2, 1, 2],
    [1, 2, 1, 3],
    [2, 2, 1, 4],
  ]);
});

test("a knock-back goes along the thread in one frame, and not into a dead end that was left", () => {
  const { ways, frames } = filmOf("A1", [[turn("A2 B2 A2"), turn("A3 A4", "A1")]]);
  expect(ways[0].join(" ")).toBe("A1 A2 B2 A2 A3 A4 A3 A2 A1");
  expect(frames.slice(-2)).toEqual([
    { turn: 2, reached: [6], thrown: [] },
    { turn: 2, reached: [9], thrown: [0] },
  ]);
});
