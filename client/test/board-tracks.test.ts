import { expect, test } from "vitest";
import { centre } from "../src/games/enigma/board/squares";
import { Stroke, type Tool } from "../src/pages/boards/drawing/strokes";

/** The tracks after a stroke from square to square, in order and each from its lower end. */
function stroked(tool: Tool, tracks: string[], squares: string): string[] {
  const [first, ...rest] = squares.split(" ").map((square) => centre(square, 7));
  const before = tracks.map((track) => track.split(" "));
  const stroke = new Stroke(tool, before, 7, first);
  for (const point of rest) stroke.moveTo(point);
  return stroke
    .finished()
    .map((track) => [track.join(" "), [...track].reverse().join(" ")].sort()[0])
    .sort();
}

test.each<[string, Tool, string[], string, string[]]>([
  ["a quick drag misses no square", "draw", [], "A1 A4 B4", ["A1 A2 A3 A4 B4"]],
  ["going back shortens a stroke", "draw", [], "A1 A4 A2", ["A1 A2"]],
  ["two ends are joined", "draw", ["A1 A2", "A5 A4"], "A2 A4", ["A1 A2 A3 A4 A5"]],
  ["a crossed track is cut", "draw", ["B1 B2 B3 B4 B5"], "A3 C3", ["A3 B3 C3", "B1 B2", "B4 B5"]],
  ["turning off a track makes no junction", "draw", ["A1 A2 A3 A4"], "A1 A2 B2", ["A1 A2 B2", "A3 A4"]],
  ["a ring is not closed", "draw", ["A1 B1 B2 A2"], "A2 A1", ["A1 B1 B2 A2"]],
  ["a tap makes a track of one square", "draw", [], "C3", ["C3"]],
  ["a tap on a track changes nothing", "draw", ["A1 A2"], "A1", ["A1 A2"]],
  ["a cut leaves both parts", "cut", ["A1 A2 A3 A4"], "A2 A3", ["A1 A2", "A3 A4"]],
  ["a square cut off by itself goes blank", "cut", ["A1 A2 A3"], "A1 A2", ["A2 A3"]],
  ["erasing takes a whole track", "erase", ["A1 A2 A3", "B1 B2"], "A2", ["B1 B2"]],
])("%s", (_, tool, before, squares, after) => {
  expect(stroked(tool, before, squares)).toEqual(after);
});
