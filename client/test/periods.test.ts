import { expect, test } from "vitest";
import { periodsOf } from "../src/pages/you/periods";

const TODAY = new Date("2026-06-03");

function gathered(...days: string[]) {
  const { unit, periods } = periodsOf(
    days.map((day) => ({ day, games: 2, wins: 1 })),
    TODAY,
  );
  return {
    unit,
    from: periods[0].start.toISOString().slice(0, 10),
    games: periods.map(({ games }) => games),
  };
}

test("a first game is the last day of a week's chart", () => {
  expect(gathered("2026-06-03")).toEqual({ unit: "day", from: "2026-05-28", games: [0, 0, 0, 0, 0, 0, 2] });
});

test("weeks begin on Monday, and one with no game keeps its place", () => {
  expect(gathered("2026-05-11", "2026-05-17", "2026-06-01")).toEqual({
    unit: "week",
    from: "2026-05-11",
    games: [4, 0, 0, 2],
  });
});

test("longer spans go by month and by year, and lose no game", () => {
  expect(gathered("2025-12-31", "2026-01-01")).toMatchObject({ unit: "month", games: [2, 2, 0, 0, 0, 0, 0] });
  expect(gathered("2024-02-29", "2026-01-01")).toMatchObject({ unit: "year", games: [2, 0, 2] });
});
