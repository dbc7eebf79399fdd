// Playing a puzzle by finger or mouse.

import { useRef } from "preact/hooks";
import { apart, centre, type Point, pointOnBoard, trackAt, tracksOf, UNIT } from "../../board/squares";
import type { Attempt } from "../attempt";
import { otherBoards } from "../position";

/** A tap on your track slides, one on a track that crosses it swaps, and any other looks. A drag goes on so. */
export function usePointer(attempt: Attempt, marked?: string) {
  const dragging = useRef<"piece" | "lens" | null>(null);
  const { puzzle } = attempt;
  const nearest = (squares: string[], point: Point) => {
    const away = (square: string) => apart(centre(square, puzzle.rows), point);
    const square = squares.reduce((best, other) => (away(other) < away(best) ? other : best));
    return { square, away: away(square) };
  };
  const everySquare = tracksOf(puzzle.boards[0]).flat();
  const onPointerDown = (event: PointerEvent) => {
    const point = pointOnBoard(event);
    const aimedAtMark = marked && marked !== attempt.position.square && nearest([marked], point).away < UNIT;
    const { square, away } = nearest(aimedAtMark ? [marked] : everySquare, point);
    if (away > 1.5 * UNIT || event.button !== 0) return attempt.stopLooking();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const crossing = boardsLeadingTo(attempt, square);
    if (!attempt.track.includes(square) && crossing.length === 1) attempt.swapTo(crossing[0]);
    dragging.current = attempt.track.includes(square) ? "piece" : "lens";
    if (dragging.current === "piece") attempt.slideTo(square);
    else attempt.lookAt(square);
  };
  const onPointerMove = (event: PointerEvent) => {
    if (event.buttons === 0) dragging.current = null;
    if (dragging.current === "piece") attempt.slideTo(nearest(attempt.track, pointOnBoard(event)).square);
    if (dragging.current === "lens") attempt.lookAt(nearest(everySquare, pointOnBoard(event)).square);
  };
  const onLostPointerCapture = () => {
    dragging.current = null;
  };
  return { onPointerDown, onPointerMove, onLostPointerCapture };
}

/** The other boards whose tracks are drawn from the piece to a square. */
function boardsLeadingTo(
  { puzzle, board, position, lookingAt, peekingAt }: Attempt,
  square: string,
): number[] {
  if (lookingAt.value !== null || peekingAt.value !== null) return [];
  return otherBoards(puzzle, board).filter((other) =>
    trackAt(puzzle.boards[other], position.square).includes(square),
  );
}
