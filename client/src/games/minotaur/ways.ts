// What an explorer's map says about where they can go.

import type { ExplorerMap, Plan } from "../../net/protocol";
import { beside, DIRECTIONS, type Direction, locate } from "./sheet/geometry";

export const squareOf = (map: ExplorerMap): string => map.thread[map.thread.length - 1];

export const underWay = ({ stage }: ExplorerMap): boolean => ["roll", "step", "fight"].includes(stage);

export const openSides = (map: ExplorerMap, square: string) =>
  Array.from(map.seen[square] ?? "") as Direction[];

/** The open sides of a square that lead into the dark. */
export const untriedSides = (map: ExplorerMap, square: string): Direction[] =>
  openSides(map, square).filter((side) => !(beside(square, side) in map.seen));

/** Whether a minotaur that has been met still stops the explorer on a square. */
export const isGuarded = (map: ExplorerMap, square: string): boolean =>
  map.minotaurs.includes(square) && !map.passed.includes(square);

/** The steps to each square that can be reached, nearest first. `sidesOf` gives the ways on from a square. */
function waysFrom(start: string, sidesOf: (square: string) => Direction[]): Map<string, Direction[]> {
  const ways = new Map<string, Direction[]>([[start, []]]);
  for (const [square, way] of ways) {
    for (const side of sidesOf(square)) {
      const onward = beside(square, side);
      if (!ways.has(onward)) ways.set(onward, [...way, side]);
    }
  }
  return ways;
}

/** The shortest known way to each square that has been seen or lies just beyond, minotaurs or not. */
const shortestWays = (map: ExplorerMap) => waysFrom(squareOf(map), (square) => openSides(map, square));

/** Those ways that do not lead through a minotaur. */
export function safeWays(map: ExplorerMap): Map<string, Direction[]> {
  const here = squareOf(map);
  return waysFrom(here, (square) =>
    square !== here && isGuarded(map, square) ? [] : openSides(map, square),
  );
}

/** A way to each square: first the safe ones, and then those that only lead through a minotaur. */
export function knownWays(map: ExplorerMap): Map<string, Direction[]> {
  const ways = safeWays(map);
  for (const [square, way] of shortestWays(map)) if (!ways.has(square)) ways.set(square, way);
  return ways;
}

/** The sides of the explorer's square that begin a shortest or a safe way to somewhere new. */
export function promisingSides(map: ExplorerMap): Direction[] {
  const ways = [...safeWays(map), ...shortestWays(map)].filter(([square]) => !(square in map.seen));
  return [...new Set(ways.map(([, way]) => way[0]))];
}

/** How the explorer came to their square. */
export interface Arrival {
  /** The side that they came in by. */
  by: Direction;
  /** They chose to go where there is nothing new. */
  wandering: boolean;
}

/** The one way on that needs no choice. There is none at a fork, or before a minotaur that could be avoided. */
export function wayOn(map: ExplorerMap, arrival: Arrival | null): Direction | undefined {
  const here = squareOf(map);
  const promising = promisingSides(map);
  const ahead = openSides(map, here).filter((side) => side !== arrival?.by);
  const promisingAhead = ahead.filter((side) => promising.includes(side));
  const otherwise = arrival?.wandering && ahead.length > 0 ? ahead : promising;
  const [side, ...others] = promisingAhead.length > 0 ? promisingAhead : otherwise;
  if (!side || others.length > 0) return undefined;
  const avoidable = isGuarded(map, beside(here, side)) && promising.some((other) => other !== side);
  return avoidable ? undefined : side;
}

/** The squares of a way, after the one that it starts from. */
export function squaresAlong(from: string, way: readonly Direction[]): string[] {
  const squares = [from];
  for (const side of way) squares.push(beside(squares[squares.length - 1], side));
  return squares.slice(1);
}

/** How many steps each square of a whole maze is from one of them, nearest first. */
export function distancesIn(plan: Plan, from: string): Map<string, number> {
  const walls = new Set(plan.walls.flatMap(([one, other]) => [`${one} ${other}`, `${other} ${one}`]));
  const isOpen = (square: string, side: Direction) => {
    const [row, column] = locate(square);
    const edge = { N: row === plan.height - 1, E: column === plan.width - 1, S: row === 0, W: column === 0 };
    return !edge[side] && !walls.has(`${square} ${beside(square, side)}`);
  };
  const ways = waysFrom(from, (square) => DIRECTIONS.filter((side) => isOpen(square, side)));
  return new Map([...ways].map(([square, way]) => [square, way.length]));
}
