// The large board of a puzzle: the piece, the thread behind it, and the other boards' tracks that cross it.

import "./big-board.css";
import { t } from "../../../../i18n/words";
import { knownCreature } from "../../../../net/new-table";
import type { Puzzle } from "../../../../net/protocol";
import { lastInputWasATap } from "../../../../ui/input/taps";
import { Board, circleAt } from "../../board/board";
import { paintOf } from "../../board/paint";
import type { BoardPiece } from "../../board/piece";
import { along, centre, doorway, through, topDoor, trackAt } from "../../board/squares";
import type { Attempt } from "../attempt";
import { usePointer } from "../input/pointer";
import { leadsOut, legsTo, otherBoards } from "../position";
import { whereYouAre } from "../words";

/** How far each crossing track is drawn from the middle, so that neither hides the other. */
const ASIDE = [-1.3, 1.3];

export const pieceOn = (puzzle: Puzzle, square: string): BoardPiece => ({
  place: 0,
  creature: knownCreature() ?? "owl",
  square,
  goal: topDoor(puzzle.rows),
});

export function BigBoard({ attempt, marked }: { attempt: Attempt; marked?: string }) {
  const { puzzle, position } = attempt;
  const { rows } = puzzle;
  const shown = attempt.peekingAt.value ?? attempt.board;
  const focus = attempt.lookingAt.value ?? position.square;
  const thread = legsTo(puzzle, position);
  return (
    <div
      class={`puzzle-board ${shown === attempt.board ? "" : "peeking"}`}
      role="application"
      aria-label={t("puzzle.board", { where: whereYouAre(puzzle, position), door: topDoor(rows) })}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: A screen reader passes the arrow keys on only from here.
      tabIndex={0}
      data-next={!lastInputWasATap() || undefined}
      {...usePointer(attempt, marked)}
    >
      <Board
        key={shown}
        board={puzzle.boards[shown]}
        index={shown}
        rows={rows}
        labels
        lit={focus}
        pieces={[pieceOn(puzzle, position.square)]}
        pieceSize={11.5}
        landings={marked && marked !== position.square ? [marked] : []}
      >
        <path class="puzzle-thread" d={thread.map(({ squares }) => along(squares, rows)).join("")} />
        {otherBoards(puzzle, shown).map((board, index) => (
          <Crossing key={board} puzzle={puzzle} board={board} square={focus} aside={ASIDE[index]} />
        ))}
        {focus !== position.square && (
          <circle class="puzzle-lens" {...circleAt(centre(focus, rows))} r="5.4" />
        )}
      </Board>
    </div>
  );
}

function Crossing({
  puzzle,
  board,
  square,
  aside,
}: {
  puzzle: Puzzle;
  board: number;
  square: string;
  aside: number;
}) {
  const track = trackAt(puzzle.boards[board], square);
  const door = topDoor(puzzle.rows);
  const wayOut = leadsOut(puzzle, track)
    ? through([centre(door, puzzle.rows), doorway(door, puzzle.rows)])
    : "";
  const line = along(track, puzzle.rows) + wayOut;
  return (
    <g
      class="puzzle-crossing painted"
      style={paintOf(puzzle.boards[board], board)}
      data-style={board}
      transform={`translate(${aside} ${aside})`}
    >
      <path d={line} />
      <path d={line} />
    </g>
  );
}
