// Drafts of mazes: their history, their copies in the browser and on the server, and changes to a plan.

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Draft } from "../src/games/minotaur/editor/drawing/draft";
import {
  blank,
  resized,
  type Wall,
  wallAt,
  withChanges,
  withFigure,
  withWall,
} from "../src/games/minotaur/editor/drawing/plans";
import { Saver } from "../src/games/minotaur/editor/table/server-draft";
import type { Plan } from "../src/net/protocol";
import { stubStorage } from "./setup";

const EMPTY = blank({ width: 5, height: 5 });
const ONE: Wall = ["A1", "A2"];
const TWO: Wall = ["B1", "C1"];
const THREE: Wall = ["D4", "D5"];
const drawing = (wall: Wall) => (plan: Plan) => withWall(plan, wall, true);

let kept: Map<string, string>;
beforeEach(() => {
  kept = stubStorage("localStorage");
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

describe("a draft", () => {
  test.each(["studio", "KTRW:4:1"])(
    "that release 1.0 stored as %s opens, and is stored the same way",
    (key) => {
      const old =
        '{"width":6,"height":7,"walls":[["A1","B1"]],"start":"A1","finish":null,"minotaurs":["C3"]}';
      kept.set(`clew:draft:${key}`, old);
      const draft = new Draft(key, EMPTY);
      expect(draft.plan).toEqual(JSON.parse(old));
      draft.change(drawing(ONE));
      draft.undo();
      expect([...kept]).toEqual([[`clew:draft:${key}`, old]]);
    },
  );

  test.each(["{", "7", "[]", '{"width":5,"height":5}'])("that is damaged, as %s, begins afresh", (text) => {
    kept.set("clew:draft:x", text);
    expect(new Draft("x", EMPTY).plan).toBe(EMPTY);
  });

  test("undoes and redoes a stroke as one", () => {
    const draft = new Draft("x", EMPTY);
    draft.change(drawing(ONE));
    draft.change(drawing(TWO), true);
    draft.undo();
    expect([draft.plan.walls, draft.canUndo]).toEqual([[], false]);
    draft.redo();
    expect([new Draft("x", EMPTY).plan.walls, draft.canRedo]).toEqual([[ONE, TWO], false]);
  });

  test("in two tabs keeps the strokes of both", () => {
    const [first, second] = [new Draft("x", EMPTY), new Draft("x", EMPTY)];
    first.change(drawing(ONE));
    second.change(drawing(TWO));
    first.change(drawing(THREE));
    second.catchUp();
    expect(second.plan.walls).toEqual([ONE, TWO, THREE]);
  });

  test("that another tab clears comes back with undo", () => {
    const first = new Draft("x", EMPTY);
    first.change(drawing(ONE));
    new Draft("x", EMPTY).change(() => ({ ...EMPTY }));
    first.undo();
    expect(first.plan.walls).toEqual([ONE]);
  });

  test("goes on when storage is full", () => {
    const draft = new Draft("x", EMPTY);
    draft.change(drawing(ONE));
    localStorage.setItem = () => {
      throw new Error("Full");
    };
    draft.change(drawing(TWO));
    draft.change(drawing(THREE));
    expect(draft.plan.walls).toEqual([ONE, TWO, THREE]);
  });

  test("that is forgotten leaves nothing, even if a late answer changes it", () => {
    const draft = new Draft("x", EMPTY);
    draft.change(drawing(ONE));
    draft.forget();
    draft.change(drawing(TWO));
    expect(kept.size).toBe(0);
  });
});

describe("a plan", () => {
  const placed = { ...EMPTY, start: "A1", finish: "E5", minotaurs: ["C3"] };

  test("names a wall the same from both sides, and has none at the edge", () => {
    expect([wallAt(EMPTY, "A1", "E"), wallAt(EMPTY, "A2", "W"), wallAt(EMPTY, "A1", "S")]).toEqual([
      ONE,
      ONE,
      null,
    ]);
  });

  test("never loses a figure to another", () => {
    expect(withFigure(placed, "minotaur", "A1")).toBeNull();
    expect(withFigure(placed, "start", "E5")).toBeNull();
    expect(withFigure(placed, "finish", "C3")).toBeNull();
    expect(withFigure(placed, "minotaur", "C3")?.minotaurs).toEqual([]);
  });

  test("keeps what fits on a smaller sheet", () => {
    const smaller = resized({ ...placed, walls: [ONE, THREE] }, { width: 4, height: 5 });
    expect(smaller).toEqual({ ...placed, width: 4, walls: [ONE], finish: null });
  });

  test("that was fixed takes what was drawn and erased meanwhile", () => {
    const before = { ...placed, walls: [ONE] };
    const fixed = { ...before, walls: [ONE, TWO], finish: "E4", minotaurs: ["B2"] };
    const after = { ...before, walls: [THREE], start: "B2" };
    expect(withChanges(fixed, before, before)).toEqual(fixed);
    expect(withChanges(fixed, before, after)).toEqual({
      ...fixed,
      walls: [TWO, THREE],
      start: "B2",
      minotaurs: [],
    });
  });
});

describe("saving on the server", () => {
  test("is not put off by drawing without a pause", async () => {
    vi.useFakeTimers();
    const [saver, sent] = [new Saver(), [] as number[]];
    for (let stroke = 1; stroke <= 6; stroke++) {
      saver.save(async () => sent.push(stroke), 1000);
      await vi.advanceTimersByTimeAsync(400);
    }
    expect(sent).toEqual([3, 6]);
  });

  test("sends only the latest once a slow link answers", async () => {
    const [saver, sent] = [new Saver(), [] as number[]];
    let answer = (_: unknown) => {};
    const slow = new Promise((settle) => {
      answer = settle;
    });
    for (const stroke of [1, 2, 3]) saver.save(() => Promise.all([sent.push(stroke), slow]), 0);
    expect(sent).toEqual([1]);
    answer(true);
    await vi.waitFor(() => expect(sent).toEqual([1, 3]));
  });
});
