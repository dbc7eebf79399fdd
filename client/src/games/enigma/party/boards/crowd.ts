// The pieces on one board of a party, where any number may share a square.

import type { BoardPiece } from "../../board/piece";
import type { Point } from "../../board/squares";
import { holdersOf, piecesOf } from "../../table";
import type { PartyTable } from "../table";

/** How far the pieces on one square spread from its middle, at most. A square is 10 wide. */
const SPREAD = 17;
const STEP = 9;

/** Those on one square stand side by side. `own` keeps the middle and is drawn on top, and the rest are small. */
export function crowdOn(table: PartyTable, board: number, own?: number): BoardPiece[] {
  const pieces = piecesOf(table, table.play, holdersOf(table.play, board));
  const others = pieces.filter(({ place }) => place !== own);
  const spread = others.map((piece) => {
    const here = pieces.filter(({ square }) => square === piece.square);
    const mates = here.filter(({ place }) => place !== own);
    const index = mates.indexOf(piece);
    const along =
      mates.length < here.length ? (index % 2 ? -1 : 1) * (1 + (index >> 1)) : index - (here.length - 1) / 2;
    const aside: Point = [along * Math.min(STEP, (2 * SPREAD) / here.length), 0];
    return { ...piece, aside, scale: own === undefined ? 1 : 0.62 };
  });
  return [...spread, ...pieces.filter(({ place }) => place === own)];
}
