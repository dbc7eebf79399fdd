// Fingers and the mouse on the sheet: dragging from dot to dot, tapping, panning and pinching.

import { signal } from "@preact/signals";
import { type Point, squareAt, squareUnder, UNIT } from "../../sheet/geometry";
import { within } from "./camera";
import type { Pencil } from "./pencil";
import { hasWall, type Wall, wallAt } from "./plans";

/** How near a dot a drag must come, in squares. Less than a half, so that a wobble turns no corner. */
const SNAP = 0.42;
/** A tap nearer a dot than this could mean any of four walls. */
const ON_A_DOT = 0.2;

/** A drag under way, in squares from the top left. Its first wall decides whether it draws or erases. */
interface Stroke {
  dot: Point;
  at: Point;
  draws?: boolean;
}

export class Fingers {
  readonly stroke = signal<Stroke | null>(null);
  /** Where on the screen each finger last was. */
  private readonly down = new Map<number, Point>();

  constructor(private readonly pencil: Pencil) {}

  press = (event: PointerEvent): void => {
    if (event.button > 1) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, [event.clientX, event.clientY]);
    // Whatever was being drawn was the first finger of a pinch.
    if (this.stroke.value?.draws !== undefined) this.pencil.draft.retract();
    const moving = this.pencil.tool === "move" || event.button === 1 || this.down.size > 1;
    const at = this.inSquares(event);
    this.stroke.value = moving ? null : { dot: this.dotNear(at), at };
  };

  drag = (event: PointerEvent): void => {
    const stroke = this.stroke.value;
    if (!stroke) this.moveSheet(event);
    else if (this.pencil.tool === "wall") this.stroke.value = this.drawTo(stroke, this.inSquares(event));
  };

  /** A press that drew nothing is a tap: on the nearest wall, or on a square. */
  lift = (event: PointerEvent): void => {
    const { pencil } = this;
    const stroke = this.stroke.value;
    this.down.delete(event.pointerId);
    this.stroke.value = null;
    if (!stroke || stroke.draws !== undefined || event.type === "pointercancel") return;
    const [x, y] = this.inSquares(event);
    const square = squareUnder([x * UNIT, y * UNIT], pencil.draft.plan);
    if (!square || pencil.tool === "move") return;
    if (pencil.tool !== "wall") pencil.place(pencil.tool, square);
    else if (apart([x, y], stroke.dot) > ON_A_DOT) pencil.toggleWall(this.wallNear([x, y]));
  };

  wheel = (event: WheelEvent): void => {
    if (!this.pencil.camera.needed) return;
    event.preventDefault();
    const [x, y] = this.inSquares(event);
    this.pencil.camera.zoomBy(1.002 ** -event.deltaY, [x * UNIT, y * UNIT]);
  };

  private drawTo({ dot, draws }: Stroke, at: Point): Stroke {
    const [x, y] = this.dotNear(at);
    while (apart(at, [x, y]) <= SNAP && apart(dot, [x, y]) > 0) {
      const [fromX, fromY] = dot;
      const across = Math.abs(x - fromX) >= Math.abs(y - fromY);
      dot = across ? [fromX + Math.sign(x - fromX), fromY] : [fromX, fromY + Math.sign(y - fromY)];
      const wall = this.wallNear([(fromX + dot[0]) / 2, (fromY + dot[1]) / 2]);
      if (!wall) continue;
      const sameStroke = draws !== undefined;
      draws ??= !hasWall(this.pencil.draft.plan, wall);
      this.pencil.setWall(wall, draws, sameStroke);
    }
    return { dot, at, draws };
  }

  /** One finger pans, and two pinch as well. */
  private moveSheet(event: PointerEvent): void {
    const from = this.down.get(event.pointerId);
    if (!from) return;
    const { camera } = this.pencil;
    const to: Point = [event.clientX, event.clientY];
    const other = [...this.down].find(([id]) => id !== event.pointerId)?.[1];
    this.down.set(event.pointerId, to);
    const pixels = toScreen(event).a * this.down.size;
    camera.panBy((from[0] - to[0]) / pixels, (from[1] - to[1]) / pixels);
    if (!other) return;
    const [x, y] = this.inSquares(event, [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
    camera.zoomBy(apart(to, other) / (apart(from, other) || 1), [x * UNIT, y * UNIT]);
  }

  private inSquares(event: MouseEvent, onScreen: Point = [event.clientX, event.clientY]): Point {
    const { x, y } = new DOMPoint(...onScreen).matrixTransform(toScreen(event).inverse());
    const { sight } = this.pencil.camera;
    return [(x + sight.x) / UNIT, (y + sight.y) / UNIT];
  }

  private dotNear([x, y]: Point): Point {
    const { width, height } = this.pencil.draft.plan;
    return [within(Math.round(x), 0, width), within(Math.round(y), 0, height)];
  }

  private wallNear([x, y]: Point): Wall | null {
    const { plan } = this.pencil.draft;
    const [column, fromTop] = [
      within(Math.floor(x), 0, plan.width - 1),
      within(Math.floor(y), 0, plan.height - 1),
    ];
    const [right, down] = [x - column - 0.5, y - fromTop - 0.5];
    const side = Math.abs(right) > Math.abs(down) ? (right > 0 ? "E" : "W") : down > 0 ? "S" : "N";
    return wallAt(plan, squareAt(plan.height - 1 - fromTop, column), side);
  }
}

const apart = (one: Point, other: Point): number => Math.hypot(one[0] - other[0], one[1] - other[1]);

const toScreen = ({ currentTarget }: Event): DOMMatrix =>
  (currentTarget as Element).querySelector("svg")?.getScreenCTM() as DOMMatrix;
