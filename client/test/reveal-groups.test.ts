import { expect, test } from "vitest";
import { groupsOf } from "../src/games/enigma/party/card/groups";
import type { PartyGuess } from "../src/net/protocol";

const guess = (id: number, text: string | null, more: Partial<PartyGuess> = {}): PartyGuess => ({
  id,
  text,
  seats: [id],
  right: false,
  close: false,
  overruled: false,
  own_card: false,
  ...more,
});

const listed = (guesses: PartyGuess[], players: number, known?: PartyGuess[]) =>
  groupsOf({ guesses, clued: [], quickest: [] }, players, known).map(({ text, kind, seats }) => [
    text || kind,
    seats,
  ]);

test("right guesses come first, then close calls, and passes last", () => {
  const guesses = [guess(0, "cat"), guess(1, "mood", { close: true }), guess(2, "moon", { right: true })];
  expect(listed(guesses, 4)).toEqual([
    ["moon", [2]],
    ["mood", [1]],
    ["cat", [0]],
    ["passed", [3]],
  ]);
});

test("an overruled guess keeps its place", () => {
  const guesses = [guess(0, "cat"), guess(1, "dog", { right: true, overruled: true })];
  expect(listed(guesses, 2)).toEqual([
    ["cat", [0]],
    ["dog", [1]],
  ]);
});

test("hidden guesses are gathered, except for the host", () => {
  const guesses = [guess(0, null, { seats: [0, 1] })];
  expect(listed(guesses, 2)).toEqual([["hidden", [0, 1]]]);
  expect(listed(guesses, 2, [guess(0, "cat"), guess(1, "dog")])).toEqual([
    ["cat", [0]],
    ["dog", [1]],
  ]);
});

test("the host has close guesses at the top, where they stay once allowed", () => {
  for (const allowed of [false, true]) {
    const close = guess(2, "mood", { close: true, right: allowed, overruled: allowed });
    const guesses = [guess(0, "cat"), guess(1, "moon", { right: true }), close];
    expect(listed(guesses, 3, guesses).map(([text]) => text)).toEqual(["mood", "moon", "cat"]);
  }
});
