// The way out: the winner hops through the door, and light floods the board.

import "./scenes.css";
import "./door.css";
import { useEffect, useState } from "preact/hooks";
import { Figure } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { playMoment, skipMoments } from "../../../moments/moments";
import { Board, type BoardProps } from "../board/board";
import type { BoardPiece } from "../board/piece";
import { BOTTOM_DOOR } from "../board/squares";

const SETS_OFF_MS = 350;

interface WayOutProps extends Pick<BoardProps, "board" | "index" | "rows"> {
  /** As they stand once the winner is out. */
  pieces: BoardPiece[];
  winner: Pick<BoardPiece, "place" | "goal" | "creature"> & { from: string };
  title: string;
}

export function playWayOut(props: WayOutProps): void {
  skipMoments(); // The result is under them, and would show between one and the next.
  playMoment({ name: "door", ms: 3200, scene: <WayOut {...props} />, sounds: [["treasure", 1.1]] });
}

function WayOut({ pieces, winner, title, ...board }: WayOutProps) {
  const { place, from, goal, creature } = winner;
  const [setOff, go] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => go(true), SETS_OFF_MS);
    return () => clearTimeout(timer);
  }, []);
  const shown = pieces.map((piece) =>
    piece.place === place && !setOff ? { ...piece, square: from } : piece,
  );
  return (
    <>
      <div class="moment-veil door-veil" />
      <div class={`door-scene ${goal === BOTTOM_DOOR ? "downward" : ""}`}>
        <div class="door-board">
          <Board {...board} doors={[goal]} lit={goal} pieces={shown} />
          <div class="door-light" />
          <div class="door-winner">
            <div>
              <Creature name={creature} />
              <Figure name="wreath" />
            </div>
            <b class="moment-title">{title}</b>
          </div>
        </div>
      </div>
    </>
  );
}
