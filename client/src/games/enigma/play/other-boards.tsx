// The other boards, small: who holds each, and how far this seat's square leads on it.

import "./other-boards.css";
import { Icon } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { number } from "../../../i18n/formats";
import { listed, t } from "../../../i18n/words";
import type { Piece } from "../../../net/protocol";
import { Board } from "../board/board";
import { boardName } from "../board/paint";
import { BOTTOM_DOOR, squareOf } from "../board/squares";
import {
  type BoardsTable,
  type BoardsView,
  colourOf,
  gains,
  holdersOf,
  piecesOf,
  prospectInWords,
  prospectOf,
} from "../table";

interface OtherBoardsProps {
  table: BoardsTable;
  place: number;
  /** Whether this seat's own board is among them. */
  withOwn: boolean;
  peeked: number | null;
  onPeek: (board: number | null) => void;
}

export function OtherBoards({ table, place, withOwn, peeked, onPeek }: OtherBoardsProps) {
  const view = table.play;
  const own = view.pieces[place];
  const shown = [...view.boards.keys()].filter((index) => index !== own.board || withOwn);
  const swapping = table.offers("swap").length > 0;
  return (
    <div
      role="group"
      class={`board-tiles ${swapping && peeked === null ? "calling" : ""}`}
      data-count={shown.length}
      aria-label={t("enigma.play.others", { square: squareOf(own) })}
    >
      {shown.map((index) => {
        // At a party a board may have a crowd on it, so it goes by its name.
        const holders = holdersOf(view, index).filter((holder) => !table.party || holder === place);
        const names = holders.map(table.name);
        const board = boardName(view.boards, index);
        const prospect = prospectInWords(prospectOf(view, own, index));
        return (
          <button
            key={index}
            type="button"
            class="tile"
            title={board}
            aria-pressed={index === peeked}
            data-next={(swapping && peeked === null) || undefined}
            onClick={() => onPeek(index === peeked ? null : index)}
          >
            <span class="unseen">
              {table.party
                ? t("enigma.party.tile", { board, prospect, own: index === own.board })
                : t("enigma.board.tile", { board, spare: names.length === 0, holders: names, prospect })}
            </span>
            <span class="tile-board">
              <Board
                board={view.boards[index]}
                index={index}
                rows={view.rows}
                doors={[own.goal]}
                pieces={piecesOf(table, view, holders)}
                lit={squareOf(own)}
                ghost={index === own.board ? undefined : colourOf(table, place)}
              />
            </span>
            <Gain view={view} piece={own} board={index} />
            <span class="tile-holders" aria-hidden="true">
              {!table.party &&
                holders.map((holder) => <Creature key={holder} name={table.creature(holder)} />)}
              <span class={table.party ? "tile-name" : "one-line"} dir="auto">
                {table.party ? board : names.length > 0 ? listed(names) : t("enigma.board.spare")}
              </span>
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** A badge for a board on which a piece's square leads further. */
export function Gain({ view, piece, board }: { view: BoardsView; piece: Piece; board: number }) {
  const prospect = prospectOf(view, piece, board);
  if (!gains(prospect)) return null;
  return (
    <b class="gain" aria-hidden="true">
      {!prospect.out && <Icon name={piece.goal === BOTTOM_DOOR ? "down" : "up"} />}
      {prospect.out ? t("enigma.prospect.out-short") : number(prospect.rows)}
    </b>
  );
}
