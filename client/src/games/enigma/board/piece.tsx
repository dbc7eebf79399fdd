// A piece on a board. When its square changes, it hops there square by square.

import { useLayoutEffect, useRef } from "preact/hooks";
import { CreaturePiece } from "../../../art/creature";
import type { Board, Creature } from "../../../net/protocol";
import { still } from "../../../themes/preferences";
import { centre, doorway, OUT, type Point, pointOf, squareOf, stretch } from "./squares";

export const HOP_MS = 150;

export interface BoardPiece {
  /** Tells it from the others, so that it hops when its square changes. */
  place: number;
  creature: Creature;
  square: string;
  goal: string;
  /** In a crowd: how far it stands from the middle of its square, and its share of the usual size. */
  aside?: Point;
  scale?: number;
}

const at = ([x, y]: Point, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

interface PieceProps {
  piece: BoardPiece;
  board: Board;
  rows: number;
  size: number;
}

export function HoppingPiece({ piece, board, rows, size }: PieceProps) {
  const element = useRef<SVGGElement>(null);
  const last = useRef(piece.square);
  useLayoutEffect(() => {
    const from = last.current;
    last.current = piece.square;
    if (from === piece.square || still()) return;
    const points = stretch(board, from, squareOf(piece)).map((square) => centre(square, rows));
    if (piece.square === OUT) points.push(doorway(piece.goal, rows));
    if (points.length > 1) element.current?.animate(hops(points), HOP_MS * (points.length - 1));
  }, [piece.square]);
  return (
    <g
      ref={element}
      class="board-piece"
      data-square={piece.square}
      style={{ transform: at(pointOf(piece.square, piece.goal, rows)) }}
    >
      <g transform={piece.aside && `translate(${piece.aside})`}>
        <CreaturePiece name={piece.creature} size={size * (piece.scale ?? 1)} />
      </g>
    </g>
  );
}

const hops = (points: Point[]): Keyframe[] =>
  points.flatMap(([x, y], index) => {
    const down = { transform: at([x, y]), easing: "ease-out" };
    const next = points[index + 1];
    if (!next) return [down];
    return [down, { transform: at([(x + next[0]) / 2, (y + next[1]) / 2 - 3], 1.25), easing: "ease-in" }];
  });
