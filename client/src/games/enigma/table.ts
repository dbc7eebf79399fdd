// What the screens read off a view of Enigma.

import { CREATURE_COLOURS } from "../../art/creature-colours";
import { t } from "../../i18n/words";
import type { EnigmaView, Piece, SideGuess, StoryLine, Version, View } from "../../net/protocol";
import type { Players } from "../../pages/table/players";
import type { Table } from "../../pages/table/table";
import type { BoardPiece } from "./board/piece";
import { rowsBetween, squareOf, trackAt } from "./board/squares";

export type EnigmaTable = Table<EnigmaView>;

/** What the views of a classic game and of a party have in common. */
export type BoardsView = View & Pick<EnigmaView, "rows" | "boards" | "pieces">;
export type BoardsTable = Table<BoardsView>;

/** The `details` of a story line, by what it tells of. */
export interface Details {
  move: { roll: number; from: string; to: string; blocked_by?: number };
  swap: { gave: number; took: number; from: number[]; partners: number[] };
  keep: { board: number };
  /** A bot's riddle has no card. */
  verdict: {
    by: string;
    match: string | null;
    question?: string;
    answer?: string;
    lang?: string;
    versions?: Version[];
    guess?: string | null;
    asides?: SideGuess[];
  };
}

export const detailsOf = <K extends keyof Details>(_: K, line: StoryLine) =>
  line.details as unknown as Details[K];

/** How far a square leads on a board: out of the door, or so many rows nearer to it. */
interface Prospect {
  out: boolean;
  rows: number;
}

export function prospectOf(view: BoardsView, piece: Piece, board: number): Prospect {
  const track = trackAt(view.boards[board], squareOf(piece));
  const nearest = Math.min(...track.map((square) => rowsBetween(square, piece.goal)));
  return { out: track.includes(piece.goal), rows: rowsToGo(piece) - nearest };
}

export const gains = ({ out, rows }: Prospect): boolean => out || rows > 0;

export const prospectInWords = ({ out, rows }: Prospect): string =>
  out ? t("enigma.prospect.out") : t("enigma.prospect.rows", { rows });

/** Whether a piece's own track gets it no further, and another board's would. */
export const isStuck = (view: BoardsView, piece: Piece): boolean =>
  !gains(prospectOf(view, piece, piece.board)) &&
  view.boards.some((_, board) => gains(prospectOf(view, piece, board)));

export const rowsToGo = (piece: Piece): number => rowsBetween(squareOf(piece), piece.goal);

export const holdersOf = (view: BoardsView, board: number): number[] =>
  view.pieces.flatMap((piece, place) => (piece.board === board ? [place] : []));

export const partnerOf = (view: EnigmaView, place: number): number | undefined =>
  holdersOf(view, view.pieces[place].board).find((other) => other !== place);

export const piecesOf = (players: Players, view: BoardsView, places: number[]): BoardPiece[] =>
  places.map((place) => ({ place, creature: players.creature(place), ...view.pieces[place] }));

export const colourOf = (players: Players, place: number): string =>
  CREATURE_COLOURS[players.creature(place)];

/** Whether this screen's player follows the one whose turn it is, in a game with a wait. */
export const isNext = ({ play, isYou }: EnigmaTable): boolean =>
  play.pieces.length > 2 && isYou((play.turn + 1) % play.pieces.length);

const LINES_A_CARD_STAYS = 7;

/** The line that settled the last card, until the story has moved well on. */
export const lastRiddle = (view: EnigmaView): StoryLine | undefined =>
  view.story
    .slice(-LINES_A_CARD_STAYS)
    .reverse()
    .find(({ details }) => details?.answer);

/** The swap by which someone else changed a seat's board, if the seat has not played since. */
export function robberyOf(view: EnigmaView, place: number): StoryLine | undefined {
  const concerns = (line: StoryLine) => {
    if (line.seat === place || line.kind !== "swap") return line.seat === place;
    const { from, partners } = detailsOf("swap", line);
    return [...from, ...partners].includes(place);
  };
  const line = [...view.story].reverse().find(concerns);
  return line?.seat === place ? undefined : line;
}
