// The door, at a table: the winner gets out.

import { t } from "../../../i18n/words";
import { type BoardsTable, holdersOf, piecesOf } from "../table";
import { playWayOut } from "./way-out";

export function playDoor(table: BoardsTable, place: number, from: string): void {
  const view = table.play;
  const { board, goal } = view.pieces[place];
  playWayOut({
    board: view.boards[board],
    index: board,
    rows: view.rows,
    pieces: piecesOf(table, view, table.party ? [place] : holdersOf(view, board)),
    winner: { place, from, goal, creature: table.creature(place) },
    title: t("enigma.moment.out", table.who(place)),
  });
}
