// What is drawn on a sheet: dots, walls, threads, the start, the treasure, minotaurs and pieces.

import { CreaturePiece } from "../../../art/creature";
import type { Creature } from "../../../net/protocol";
import { centre, linePath, type Size, UNIT } from "./geometry";

interface Placed {
  square: string;
  /** The sheet's height. */
  rows: number;
  class?: string;
}

/** A dot at each corner of every square. */
export function Dots({ size: { width, height } }: { size: Size }) {
  const rows = Array.from({ length: height + 1 }, (_, row) => `M0 ${row * UNIT}h${width * UNIT + 0.01}`);
  return <path class="sheet-dots" d={rows.join("")} />;
}

/** Walls that stand up from the floor. `d` is an SVG path. */
export const Walls = ({ d }: { d: string }) => (
  <g class="sheet-walls">
    <path class="wall-foot" d={d} />
    <path class="wall-top" d={d} />
  </g>
);

export interface ThreadLine {
  squares: readonly string[];
  /** Red, if not given. */
  colour?: string;
  /** "shortest" is a blue dotted line. */
  class?: string;
  /** How far off the middle of the squares it runs, so that several can run side by side. */
  shift?: number;
}

export function Thread({
  squares,
  rows,
  colour,
  class: more = "",
  shift = 0,
}: ThreadLine & { rows: number }) {
  const d = linePath(squares, rows);
  return (
    <g
      class={`sheet-thread ${more}`}
      transform={`translate(${shift} ${shift})`}
      style={{ "--line-colour": colour }}
    >
      <path class="thread-edge" d={d} />
      <path class="thread-core" d={d} />
    </g>
  );
}

const FIGURES = {
  start: ["clew", 6],
  treasure: ["treasure", 7.4],
  minotaur: ["minotaur-token", 9],
} as const;

/** The class "passed" fades a minotaur that no longer stops anyone. */
export function Mark({ kind, square, rows, class: more = "" }: Placed & { kind: keyof typeof FIGURES }) {
  const [figure, size] = FIGURES[kind];
  return (
    <g class={`sheet-mark mark-${kind} ${more}`} transform={`translate(${centre(square, rows)})`}>
      {kind === "treasure" && <circle r="4.3" />}
      <use class="figure" href={`#figure-${figure}`} x={-size / 2} y={-size / 2} width={size} height={size} />
    </g>
  );
}

export interface PiecePlace {
  square: string;
  creature: Creature;
}

/** A piece, which slides to a new square. */
export function Piece({ square, rows, creature, class: more = "" }: Placed & PiecePlace) {
  const [x, y] = centre(square, rows);
  return (
    <g class={`sheet-piece ${more}`} style={{ transform: `translate(${x}px,${y}px)` }}>
      <g key={square} class="piece-hop">
        <CreaturePiece name={creature} size={8} />
      </g>
    </g>
  );
}
