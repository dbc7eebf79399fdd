import { expect, test } from "vitest";
import { distancesIn, knownWays, safeWays, wayOn } from "../src/games/minotaur/ways";
import type { ExplorerMap } from "../src/net/protocol";

const mapOf = (here: string, seen: Record<string, string>, more: Partial<ExplorerMap> = {}): ExplorerMap => ({
  thread: [here],
  seen,
  minotaurs: [],
  passed: [],
  finish: null,
  stage: "step",
  roll: 4,
  steps_left: 4,
  turns: 1,
  knockbacks: 0,
  ...more,
});

const fromTheWest = { by: "W", wandering: false } as const;

test("a corridor is followed round its corners, though there are openings behind", () => {
  expect(wayOn(mapOf("A2", { A1: "NE", A2: "NW" }), fromTheWest)).toBe("N");
});

test("a fork needs a choice", () => {
  expect(wayOn(mapOf("A2", { A1: "E", A2: "NEW" }), fromTheWest)).toBeUndefined();
});

test("a dead end is walked out of", () => {
  expect(wayOn(mapOf("A2", { A1: "NE", A2: "W" }), fromTheWest)).toBe("W");
});

test("a branch with nothing new in it makes no fork", () => {
  expect(wayOn(mapOf("A2", { A1: "E", A2: "NEW", B2: "S" }), fromTheWest)).toBe("E");
});

test("someone who chooses such a branch is not turned round", () => {
  const map = mapOf("A2", { A1: "NE", A2: "EW", A3: "W" });
  expect(wayOn(map, { by: "W", wandering: true })).toBe("E");
  expect(wayOn(map, fromTheWest)).toBe("W");
});

test("a known minotaur is walked into only when there is nothing else to try", () => {
  const corridor = { A2: "EW", A3: "NW" };
  expect(wayOn(mapOf("A2", { ...corridor, A1: "NE" }, { minotaurs: ["A3"] }), fromTheWest)).toBeUndefined();
  expect(wayOn(mapOf("A2", { ...corridor, A1: "E" }, { minotaurs: ["A3"] }), fromTheWest)).toBe("E");
});

test("a way goes round a minotaur if it can, and through one if it must", () => {
  const seen = { A1: "NE", A2: "EW", A3: "NW", B1: "ES", B2: "EW", B3: "SW" };
  expect(knownWays(mapOf("A1", seen, { minotaurs: ["A2"] })).get("A3")).toEqual(["N", "E", "E", "S"]);
  const guarded = mapOf("A1", { A1: "E", A2: "EW" }, { minotaurs: ["A2"] });
  expect([safeWays(guarded).get("A3"), knownWays(guarded).get("A3")]).toEqual([undefined, ["E", "E"]]);
});

test("distances in a whole maze go round its walls and stay on the sheet", () => {
  const plan = { width: 2, height: 2, start: null, finish: null, minotaurs: [] };
  const distances = distancesIn({ ...plan, walls: [["A1", "A2"]] }, "A1");
  expect(Object.fromEntries(distances)).toEqual({ A1: 0, B1: 1, B2: 2, A2: 3 });
});
