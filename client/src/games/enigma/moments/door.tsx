// The door: the winner hops out, and light floods the board.

import "./door.css";
import { useEffect, useState } from "preact/hooks";
import { Figure } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import { playMoment, skipMoments } from "../../../moments/moments";
import { Board } from "../board/board";
import { BOTTOM_DOOR } from "../board/squares";
import { type BoardsTable, holdersOf, piecesOf } from "../facts";

const SETS_OFF_MS = 350;

export function playDoor(table: BoardsTable, place: number, from: string): void {
  skipMoments(); // The result is under them, and would show between one and the next.
  const scene = <Door table={table} place={place} from={from} />;
  playMoment({ name: "door", ms: 3200, scene, sounds: [["treasure", 1.1]] });
}

function Door({ table, place, from }: { table: BoardsTable; place: number; from: string }) {
  const view = table.play;
  const { board, goal } = view.pieces[place];
  const [setOff, go] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => go(true), SETS_OFF_MS);
    return () => clearTimeout(timer);
  }, []);
  const pieces = piecesOf(table, view, table.party ? [place] : holdersOf(view, board)).map((piece) =>
    piece.place === place && !setOff ? { ...piece, square: from } : piece,
  );
  return (
    <>
      <div class="moment-veil door-veil" />
      <div class={`door-scene ${goal === BOTTOM_DOOR ? "downward" : ""}`}>
        <div class="door-board">
          <Board
            board={view.boards[board]}
            index={board}
            rows={view.rows}
            doors={[goal]}
            lit={goal}
            pieces={pieces}
          />
          <div class="door-light" />
          <div class="door-winner">
            <div>
              <Creature name={table.creature(place)} />
              <Figure name="wreath" />
            </div>
            <b class="moment-title">{t("enigma.moment.out", table.who(place))}</b>
          </div>
        </div>
      </div>
    </>
  );
}
