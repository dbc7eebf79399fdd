// Every board, each in front of whoever holds it. In a riddle, the asker's track is lit on all of them.

import "./gallery.css";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import { Board } from "../board/board";
import { boardName } from "../board/paint";
import { squareOf } from "../board/squares";
import { Gain } from "../play/other-boards";
import { colourOf, type EnigmaTable, holdersOf, piecesOf } from "../table";

export function Gallery({ table }: { table: EnigmaTable }) {
  const view = table.play;
  const { boards, pieces, stage, turn } = view;
  const mover = pieces[turn];
  const choosing = stage === "riddle" || stage === "swap";
  const doors = [...new Set([mover, ...pieces].map(({ goal }) => goal))];
  // Players keep their places on the screen, and the boards change hands.
  const order = [...new Set([...pieces.map(({ board }) => board), ...boards.keys()])];
  return (
    <div class="gallery" data-boards={boards.length} data-players={pieces.length}>
      {order.map((index, position) => {
        const holders = holdersOf(view, index);
        const isMovers = index === mover.board;
        const litFor = choosing || isMovers ? mover : pieces[holders[0]];
        return (
          <figure key={position} aria-current={isMovers} class={choosing || isMovers ? "" : "resting"}>
            <div>
              <Board
                board={boards[index]}
                index={index}
                rows={view.rows}
                doors={litFor ? [...new Set([litFor.goal, ...doors])] : doors}
                labels
                pieceSize={pieces.length > 2 ? 20 : 16}
                pieces={piecesOf(table, view, holders)}
                lit={litFor && squareOf(litFor)}
                ghost={choosing && !isMovers ? colourOf(table, turn) : undefined}
                label={boardName(boards, index)}
              />
            </div>
            <figcaption>
              {holders.map((place) => (
                <span key={place} class={`holder ${place === turn ? "moving" : ""}`}>
                  <Creature name={table.creature(place)} />
                  <b class="one-line" dir="auto">
                    {table.name(place)}
                  </b>
                </span>
              ))}
              {holders.length === 0 && <b>{t("enigma.board.spare")}</b>}
              {choosing && <Gain view={view} piece={mover} board={index} />}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}
