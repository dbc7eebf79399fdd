// The part of a board that never changes: its rim, its tracks, its doors and its labels.

import type { Board } from "../../../net/protocol";
import { along, BOTTOM_DOOR, COLUMNS, rowName, tracksOf, UNIT, WIDTH } from "./squares";

interface Shape {
  rows: number;
  doors: string[];
  labels: boolean;
}

const DOOR = 22;
/** The side of the board, seen under its face. */
const THICKNESS = 3;

const rimOf = (labels: boolean) => (labels ? 7.5 : 4.5);

export function viewBoxOf({ rows, doors, labels }: Shape): number[] {
  const rim = rimOf(labels);
  const above = doors.some((door) => door !== BOTTOM_DOOR) ? DOOR - 2 : rim;
  const below = doors.includes(BOTTOM_DOOR) ? DOOR - 2 : rim + THICKNESS;
  return [-rim, -above, WIDTH + 2 * rim, rows * UNIT + above + below];
}

export function Ground({ board, ...shape }: Shape & { board: Board }) {
  const { rows, doors, labels } = shape;
  const [rim, height] = [rimOf(labels), rows * UNIT];
  const face = { x: -rim, width: WIDTH + 2 * rim, height: height + 2 * rim, rx: 8 };
  const tracks = tracksOf(board)
    .map((track) => along(track, rows))
    .join("");
  return (
    <svg class="board-ground" viewBox={viewBoxOf(shape).join(" ")} aria-hidden="true">
      <rect class="board-side" y={THICKNESS - rim} {...face} />
      <rect class="board-rim" y={-rim} {...face} />
      <rect class="board-floor" x="-1" y="-1" width={WIDTH + 2} height={height + 2} rx="4.5" />
      <path class="board-shade" d={tracks} transform="translate(0 .9)" />
      <path class="board-tracks" d={tracks} />
      {labels && <Labels rows={rows} onTop={doors.length === 1 && doors[0] === BOTTOM_DOOR} />}
      {doors.map((door) => (
        <use
          key={door}
          class="piece"
          href="#figure-door"
          x={(WIDTH - DOOR) / 2}
          y={door === BOTTOM_DOOR ? height - 1.5 : 1.5 - DOOR}
          width={DOOR}
          height={DOOR}
        />
      ))}
    </svg>
  );
}

/** Letters on both sides, and numbers on the edge that has no door. */
const Labels = ({ rows, onTop }: { rows: number; onTop: boolean }) => (
  <g class="board-labels">
    {[-4.2, WIDTH + 4.2].flatMap((x) =>
      Array.from({ length: rows }, (_, row) => (
        <text key={`${x} ${row}`} x={x} y={(rows - row - 0.5) * UNIT + 1.7}>
          {rowName(row)}
        </text>
      )),
    )}
    {Array.from({ length: COLUMNS }, (_, column) => (
      <text key={column} x={(column + 0.5) * UNIT} y={onTop ? -2.5 : rows * UNIT + 5.9}>
        {column + 1}
      </text>
    ))}
  </g>
);
