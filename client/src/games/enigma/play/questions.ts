// What a blind player can have read out.

import { t } from "../../../i18n/words";
import type { Piece } from "../../../net/protocol";
import type { Question } from "../../../pages/table/play/stage";
import { boardName } from "../board/paint";
import { OUT, squareOf, trackAt } from "../board/squares";
import { standing } from "../race/race";
import { type BoardsTable, type BoardsView, gains, prospectInWords, prospectOf } from "../table";

/** They are asked from one seat's place. `riddle` is the card in sentences, if there is one. */
export function questions(table: BoardsTable, place: number, riddle: string[]): Question[] {
  const view = table.play;
  const own = view.pieces[place];
  const everyBoard = [...view.boards.keys()];
  const tracks = (piece: Piece, boards: number[]) => boards.map((board) => track(view, piece, board));
  const ask = (label: string, sentences: () => string[]) => ({ label, answer: () => sentences().join(" ") });
  const landings = table.offers("move").flatMap(({ value }) => (value === OUT ? [] : [value as string]));
  return [
    ...landings.map((square) =>
      ask(t("enigma.read.landing", { square }), () => [
        t("enigma.read.from", { square }),
        ...tracks({ ...own, square }, everyBoard),
      ]),
    ),
    ...(riddle.length > 0 ? [ask(t("enigma.read.riddle"), () => riddle)] : []),
    ask(t("enigma.read.own"), () => [
      t("enigma.read.place", { ...table.who(place), square: own.square, goal: own.goal }),
      ...tracks(own, [own.board]),
    ]),
    ask(t("enigma.read.others"), () =>
      tracks(
        own,
        everyBoard.filter((board) => board !== own.board),
      ),
    ),
    ask(t("enigma.read.ahead"), () =>
      trackAt(view.boards[own.board], own.square).map((square) => waysOn(view, { ...own, square })),
    ),
    ask(t("enigma.read.race"), () =>
      view.pieces.map(({ board, square }, each) =>
        t("enigma.read.racer", {
          name: table.name(each),
          board: boardName(view.boards, board),
          square,
          standing: standing(table, each),
        }),
      ),
    ),
  ];
}

const track = (view: BoardsView, piece: Piece, board: number): string =>
  t("enigma.read.track", {
    board: boardName(view.boards, board),
    prospect: prospectInWords(prospectOf(view, piece, board)),
    squares: trackAt(view.boards[board], squareOf(piece)),
  });

/** The boards on which a square leads further. */
function waysOn(view: BoardsView, piece: Piece): string {
  const found = view.boards.flatMap((_, index) => {
    const prospect = prospectOf(view, piece, index);
    const board = boardName(view.boards, index);
    return gains(prospect) ? [t("enigma.read.gain", { board, prospect: prospectInWords(prospect) })] : [];
  });
  return t("enigma.read.square", { square: piece.square, any: found.length > 0, gains: found });
}
