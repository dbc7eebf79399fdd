// What an explorer's map says about where they can go.

import type { ExplorerMap } from "../../net/protocol";
import { beside, type Direction } from "./sheet/geometry";

export const squareOf = (map: ExplorerMap): string => map.thread[map.thread.length - 1];

export const underWay = ({ stage }: ExplorerMap): boolean => ["roll", "step", "fight"].includes(stage);

export const openSides = (map: ExplorerMap, square: string) =>
  Array.from(map.seen[square] ?? "") as Direction[];

/** The open sides of a square that lead into the dark. */
export const untriedSides = (map: ExplorerMap, square: string): Direction[] =>
  openSides(map, square).filter((side) => !(beside(square, side) in map.seen));
