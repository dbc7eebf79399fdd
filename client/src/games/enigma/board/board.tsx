// One board of Enigma and what is on it. It fits any box, and in one with no height it keeps its shape.

import "./board.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Board as BoardData, Leg } from "../../../net/protocol";
import { Ground, viewBoxOf } from "./ground";
import { paintOf } from "./paint";
import { type BoardPiece, HoppingPiece } from "./piece";
import {
  along,
  apart,
  centre,
  doorway,
  type Point,
  pointOf,
  pointOnBoard,
  through,
  topDoor,
  trackAt,
  UNIT,
} from "./squares";

export interface BoardProps {
  board: BoardData;
  rows: number;
  /** Its place in its set, which colours a board that has no colour of its own. */
  index?: number;
  /** The squares of the doors to draw. The first is the one that is headed for. The top one unless told. */
  doors?: string[];
  /** Row letters and column numbers, for a board that is drawn large. */
  labels?: boolean;
  pieces?: BoardPiece[];
  /** Only what lies on the board, to be laid over another picture of it. */
  bare?: boolean;
  /** How wide a piece is, where a square is 10. */
  pieceSize?: number;
  /** The square whose track is lit. */
  lit?: string;
  /** Marks the lit square in this colour, for a piece that stands on another board. */
  ghost?: string;
  /** Where a roll may land: squares, or "out". */
  landings?: string[];
  /** Called with the landing square nearest to a tap. */
  onLand?: (square: string) => unknown;
  /** Numbered legs, each in the colour of its board among `boards`. */
  route?: { legs: Leg[]; boards: BoardData[] };
  /** What a screen reader calls it. Without this it is decoration. */
  label?: string;
  /** More SVG, drawn under the pieces. */
  children?: ComponentChildren;
}

/** A tap this many squares from a landing square still means it. */
const REACH = 3;

export function Board(props: BoardProps) {
  const {
    board,
    rows,
    index = 0,
    labels = false,
    pieces = [],
    lit,
    ghost,
    landings = [],
    route,
    label,
  } = props;
  const doors = props.doors ?? [topDoor(rows)];
  const size = props.pieceSize ?? (labels ? 14 : 20);
  const crowded = pieces.some(({ square }) => square === lit);
  const shape = { rows, doors, labels };
  const ground = useMemo(() => <Ground board={board} {...shape} />, [board, rows, doors.join(), labels]);
  const where = (square: string) => pointOf(square, doors[0], rows);
  const land = (tap: MouseEvent) => {
    const away = (square: string) => apart(where(square), pointOnBoard(tap));
    const [nearest] = [...landings].sort((one, other) => away(one) - away(other));
    if (nearest && away(nearest) <= REACH * UNIT) props.onLand?.(nearest);
  };
  return (
    <div
      class={`board painted ${labels ? "large" : "small"}`}
      style={paintOf(board, index)}
      data-board={board.name}
      {...(label ? { role: "img", "aria-label": label } : {})}
    >
      {!props.bare && ground}
      <svg class="board-marks" viewBox={viewBoxOf(shape).join(" ")} aria-hidden="true" onClick={land}>
        {lit && <Lit track={trackAt(board, lit)} door={doors[0]} rows={rows} />}
        {route && <Route {...route} rows={rows} />}
        {props.children}
        {lit && ghost && (
          <circle
            class="board-ghost"
            {...circleAt(centre(lit, rows))}
            fill={ghost}
            r={crowded ? size / 2 + 3 : size / 3}
          />
        )}
        {pieces.map((piece) => (
          <HoppingPiece key={piece.place} piece={piece} board={board} rows={rows} size={size} />
        ))}
        {landings.map((square) => (
          <g key={square} class="board-landing" transform={`translate(${where(square)})`}>
            <circle r="7" />
            <circle r="5.2" />
            <text y="1.5">{square === "out" ? "" : square}</text>
          </g>
        ))}
      </svg>
    </div>
  );
}

export const circleAt = ([cx, cy]: Point) => ({ cx, cy });

function Lit({ track, door, rows }: { track: string[]; door: string; rows: number }) {
  const wayOut = track.includes(door) ? through([centre(door, rows), doorway(door, rows)]) : "";
  const line = along(track, rows) + wayOut;
  return (
    <g class={`board-lit ${wayOut ? "leads-out" : ""}`}>
      <path d={line} />
      <path d={line} />
      <path d={track.map((square) => along([square], rows)).join("")} />
    </g>
  );
}

function Route({ legs, boards, rows }: { legs: Leg[]; boards: BoardData[]; rows: number }) {
  const paint = ({ board }: Leg) => ({ class: "painted", style: paintOf(boards[board], board) });
  return (
    <g class="board-route">
      <path d={legs.map(({ squares }) => along(squares, rows)).join("")} />
      {legs.map((leg, index) => (
        <path key={index} {...paint(leg)} d={along(leg.squares, rows)} />
      ))}
      {legs.map((leg, index) => (
        <g key={index} {...paint(leg)} transform={`translate(${centre(leg.squares.slice(-1)[0], rows)})`}>
          <circle r="3.6" />
          <text y="1.6">{index + 1}</text>
        </g>
      ))}
    </g>
  );
}
