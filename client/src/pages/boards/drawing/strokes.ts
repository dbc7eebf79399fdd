// What a finger or a mouse does to a board's tracks between pressing and lifting.

import { apart, centre, type Point, UNIT } from "../../../games/enigma/board/squares";
import { cut, draw, erase, extended, squareAt, type Tracks, toggleDot } from "./tracks";

export const TOOLS = ["draw", "cut", "erase"] as const;
export type Tool = (typeof TOOLS)[number];

/** A drag enters a square this near to its middle, so that a wobble along an edge draws nothing. */
const ENTERS = 0.42 * UNIT;
/** How near the join of two squares a drag has to pass to cut it, and how near a tap. */
const [DRAG_CUTS, TAP_CUTS] = [0.4 * UNIT, 0.8 * UNIT];
const SAMPLE = 0.2 * UNIT;

export class Stroke {
  private path: string[] = [];
  private moved = false;
  private readonly began: Point;
  /** The board's tracks, as they would be if the stroke ended here. */
  tracks: Tracks;

  constructor(
    private readonly tool: Tool,
    private readonly before: Tracks,
    private readonly rows: number,
    private at: Point,
  ) {
    this.began = at;
    this.tracks = before;
    this.touch(at);
  }

  /** A quick drag reports few points, so those between are touched too. */
  moveTo(to: Point): void {
    const [[x, y], steps] = [this.at, Math.ceil(apart(this.at, to) / SAMPLE)];
    for (let step = 1; step <= steps; step++)
      this.touch([x + ((to[0] - x) * step) / steps, y + ((to[1] - y) * step) / steps]);
    this.at = to;
    this.moved ||= apart(this.began, to) > UNIT / 2;
  }

  /** The tracks once it is lifted. */
  finished(): Tracks {
    if (this.moved || this.tracks !== this.before) return this.tracks;
    if (this.tool === "cut") return this.cutNear(this.began, TAP_CUTS);
    return this.tool === "draw" && this.path.length === 1
      ? toggleDot(this.before, this.path[0])
      : this.before;
  }

  private touch(point: Point): void {
    const square = squareAt(
      this.rows - 1 - Math.floor(point[1] / UNIT),
      Math.floor(point[0] / UNIT),
      this.rows,
    );
    if (!square) return;
    if (this.tool === "cut") this.tracks = this.cutNear(point, DRAG_CUTS);
    else if (this.tool === "erase") this.tracks = erase(this.tracks, square);
    else if (this.path.length === 0) this.path = [square];
    else if (apart(point, centre(square, this.rows)) < ENTERS) {
      this.path = extended(this.path, square);
      this.tracks = this.path.length > 1 ? draw(this.before, this.path) : this.before;
    }
  }

  private cutNear(point: Point, reach: number): Tracks {
    const joins = this.tracks.flatMap((track) =>
      track.slice(1).map((square, at) => {
        const [one, other] = [centre(square, this.rows), centre(track[at], this.rows)];
        const away = apart(point, [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2]);
        return { square, other: track[at], away };
      }),
    );
    const [nearest] = joins.filter(({ away }) => away < reach).sort((one, other) => one.away - other.away);
    return nearest ? cut(this.tracks, nearest.square, nearest.other) : this.tracks;
  }
}
