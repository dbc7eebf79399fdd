import { beforeEach, expect, test } from "vitest";
import { stretch } from "../src/games/enigma/board/squares";
import { type EnigmaTable, isStuck, prospectOf, robberyOf } from "../src/games/enigma/table";
import { told } from "../src/games/enigma/told";
import type { EnigmaView, StoryLine } from "../src/net/protocol";
import { Players } from "../src/pages/table/players";
import { loadEnglish } from "./setup";

beforeEach(loadEnglish);

const boards = [
  { name: "Amber", tracks: ["A7 B7 C7"] },
  { name: "Teal", tracks: ["B7 c7  D7 E7 E8"] },
  { tracks: ["G7 F7 E7 D7 C7"] },
];
const view = { boards, rows: 7 } as EnigmaView;
const piece = { square: "C7", board: 0, goal: "G7" };
const line = (seat: number, kind: string, details = {}): StoryLine => ({ number: 0, seat, kind, details });

test("a stretch runs either way along one track, and never between two", () => {
  expect(stretch(boards[1], "E7", "C7")).toEqual(["E7", "D7", "C7"]);
  expect(stretch(boards[0], "A7", "D7")).toEqual([]);
});

test("a prospect counts rows toward the piece's own door", () => {
  expect(prospectOf(view, piece, 1)).toEqual({ out: false, rows: 2 });
  expect(prospectOf(view, piece, 2).out).toBe(true);
  expect(prospectOf(view, { ...piece, goal: "A7" }, 1)).toEqual({ out: false, rows: 1 });
  expect(isStuck(view, piece)).toBe(true);
  expect(isStuck(view, { ...piece, board: 1 })).toBe(false);
});

test("a robbery is news until its victim plays", () => {
  const swap = line(1, "swap", { took: 0, gave: 1, from: [0], partners: [] });
  const story = [line(0, "move"), swap, line(1, "move")];
  expect(robberyOf({ ...view, story }, 0)).toBe(swap);
  expect(robberyOf({ ...view, story }, 1)).toBeUndefined();
  expect(robberyOf({ ...view, story: [...story, line(0, "ask")] }, 0)).toBeUndefined();
});

test.each([
  [line(0, "stay", { roll: 2, blocked_by: 1 }), "You rolled 2, but your partner Kit was in the way."],
  [line(2, "swap", { took: 2, from: [0, 1] }), "Max took Board 3 from you and Kit."],
  [line(1, "right", { by: "chance" }), "Kit solved a riddle."],
  [line(1, "right", { by: "judge", guess: "Soap", answer: "soap" }), "Kit solved it with “Soap”."],
  [line(1, "wrong", { guess: "wax", answer: "soap" }), "Kit missed with “wax”. The answer was “soap”."],
])("a line of the story is told", (happening, words) => {
  const lineup = ["Jo", "Kit", "Max"].map((name) => ({
    name,
    creature: "owl" as const,
    yours: name === "Jo",
  }));
  expect(told({ ...new Players(lineup), play: view } as EnigmaTable, happening)).toBe(words);
});
