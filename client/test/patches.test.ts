import { expect, test } from "vitest";
import { overlaid, patched } from "../src/net/patches";
import type { Patch, TableView } from "../src/net/protocol";

test("an object goes over an object by key and over a list by index", () => {
  expect(overlaid({ a: [{ b: 1, c: 2 }, 3] }, { a: { 0: { b: 9 } } })).toEqual({ a: [{ b: 9, c: 2 }, 3] });
});

test("a list, null or an object over nothing replaces", () => {
  const patch = { list: [1], gone: null, fresh: { a: 1 } };
  expect(overlaid({ list: [7, 8], gone: { a: 1 }, fresh: null }, patch)).toEqual(patch);
});

test("the old value is left alone, and shares what has not changed", () => {
  const old = { boards: [{}], piece: { square: "A7" } };
  expect(overlaid(old, { piece: { square: "B7" } }).boards).toBe(old.boards);
  expect(old.piece.square).toBe("A7");
});

test("new story lines go after the others, of which sixteen are kept", () => {
  const lines = (from: number, length: number) => Array.from({ length }, (_, at) => ({ number: from + at }));
  const view = { type: "view", length: 1, play: { story: lines(0, 15) } } as TableView;
  const next = patched(view, { type: "patch", length: 2, play: {}, story: lines(15, 2) } as Patch);
  expect(next).toEqual({ type: "view", length: 2, play: { story: lines(1, 16) } });
  expect(view.play?.story).toHaveLength(15);
});
