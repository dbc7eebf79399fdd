// Changes to a plan. Each gives a new one.

import type { Plan } from "../../../../net/protocol";
import { beside, type Direction, HEADINGS, locate, type Size } from "../../sheet/geometry";

export type Wall = Plan["walls"][number];
export type FigureKind = "start" | "finish" | "minotaur";

export const blank = ({ width, height }: Size): Plan => ({
  width,
  height,
  walls: [],
  start: null,
  finish: null,
  minotaurs: [],
});

export const isBlank = (plan: Plan): boolean =>
  !plan.start && !plan.finish && plan.walls.length + plan.minotaurs.length === 0;

export const sameSize = (one: Size, other: Size): boolean =>
  one.width === other.width && one.height === other.height;

/** The inner wall on one side of a square, or null at the edge. */
export function wallAt({ width, height }: Size, square: string, direction: Direction): Wall | null {
  const [[row, column], [right, down]] = [locate(square), HEADINGS[direction]];
  if (row - down < 0 || column + right < 0 || row - down >= height || column + right >= width) return null;
  const other = beside(square, direction);
  return "NE".includes(direction) ? [square, other] : [other, square];
}

const sameWall = (one: Wall, other: Wall) => one[0] === other[0] && one[1] === other[1];

export const hasWall = (plan: Plan, wall: Wall): boolean => plan.walls.some((each) => sameWall(each, wall));

export function withWall(plan: Plan, wall: Wall, drawn: boolean): Plan {
  const others = plan.walls.filter((each) => !sameWall(each, wall));
  return { ...plan, walls: drawn ? [...others, wall] : others };
}

export function figureOn(plan: Plan, square: string): FigureKind | null {
  if (plan.start === square) return "start";
  if (plan.finish === square) return "finish";
  return plan.minotaurs.includes(square) ? "minotaur" : null;
}

/** The plan with a figure on a square, or without a minotaur that was there. Null if another kind is there. */
export function withFigure(plan: Plan, kind: FigureKind, square: string): Plan | null {
  const there = figureOn(plan, square);
  if (there && there !== kind) return null;
  if (kind !== "minotaur") return there ? plan : { ...plan, [kind]: square };
  const others = plan.minotaurs.filter((each) => each !== square);
  return { ...plan, minotaurs: there ? others : [...others, square] };
}

/** The plan on a sheet of another size, with all that still fits. */
export function resized(plan: Plan, { width, height }: Size): Plan {
  const fits = (square: string | null) => !!square && locate(square)[0] < height && locate(square)[1] < width;
  return {
    width,
    height,
    walls: plan.walls.filter((wall) => wall.every(fits)),
    start: fits(plan.start) ? plan.start : null,
    finish: fits(plan.finish) ? plan.finish : null,
    minotaurs: plan.minotaurs.filter(fits),
  };
}

/** A plan with whatever was drawn between `before` and `after` drawn on it too. All three are of one size. */
export function withChanges(plan: Plan, before: Plan, after: Plan): Plan {
  const minotaurs = merged(plan.minotaurs, before.minotaurs, after.minotaurs);
  const placed = (["start", "finish"] as const).filter((end) => after[end] !== before[end]);
  const taken = [...placed.map((end) => after[end]), ...without(after.minotaurs, before.minotaurs)];
  const [start, finish] = (["start", "finish"] as const).map((end) =>
    placed.includes(end) ? after[end] : taken.includes(plan[end]) ? null : plan[end],
  );
  return {
    ...plan,
    walls: merged(plan.walls, before.walls, after.walls),
    start,
    finish,
    minotaurs: minotaurs.filter((square) => square !== start && square !== finish),
  };
}

function without<T>(items: T[], others: T[]): T[] {
  const known = new Set(others.map(String));
  return items.filter((item) => !known.has(String(item)));
}

function merged<T>(items: T[], before: T[], after: T[]): T[] {
  const added = without(after, before);
  return [...without(items, [...without(before, after), ...added]), ...added];
}
