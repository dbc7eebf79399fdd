// Which part of a large sheet is in sight: zooming and panning by buttons, wheel or two fingers.

import { h } from "../lib/dom.js";
import { pointer, UNIT } from "../lib/grid.js";
import { redraw } from "../lib/page.js";
import { button } from "../ui/controls.js";
import { words } from "../words/minotaur.js";
import { MARGIN } from "./sheet.js";

/** @import { Point } from "../lib/grid.js" */

/** A sheet with no more squares a side than this is always shown whole. */
const FITS = 11;
const TOO_LARGE_WHOLE = 15;
const FEWEST_IN_SIGHT = 6;
const ZOOM_STEP = 1.5;

export class Camera {
  zoom = 1;
  /** What was last followed, which the buttons zoom in on. @type {Point | null} */
  focus = null;
  /** Each finger on the sheet, and where on the screen it last was. @type {Map<number, Point>} */
  fingers = new Map();

  /** @param {{width: number, height: number}} size */
  constructor({ width, height }) {
    this.squares = Math.max(width, height);
    this.whole = [width, height].map((side) => side * UNIT + 2 * MARGIN);
    this.middle = [(width * UNIT) / 2, (height * UNIT) / 2];
  }

  get needed() {
    return this.squares > FITS;
  }

  /** The width and height in sight. */
  get #sight() {
    return this.whole.map((side) => Math.min(side, Math.max(...this.whole) / this.zoom));
  }

  get viewBox() {
    const sight = this.#sight;
    return [...this.middle.map((at, axis) => at - sight[axis] / 2), ...sight].join(" ");
  }

  /** @param {number} factor @param {number[]} [about] The point that stays where it is. */
  zoomBy(factor, about = this.focus ?? this.middle) {
    const before = this.zoom;
    this.zoom = Math.max(1, Math.min(this.squares / FEWEST_IN_SIGHT, before * factor));
    this.#lookAt(this.middle.map((at, axis) => about[axis] + ((at - about[axis]) * before) / this.zoom));
  }

  /** Pans no further than it takes to keep a point well in sight. @param {Point} point */
  follow(point) {
    this.focus = point;
    const slack = this.#sight.map((side) => side / 2 - 2 * UNIT);
    this.#lookAt(
      this.middle.map((at, axis) =>
        Math.max(point[axis] - slack[axis], Math.min(point[axis] + slack[axis], at)),
      ),
    );
  }

  /** Starts close up on a sheet too large to read whole. */
  closeUp() {
    if (this.squares > TOO_LARGE_WHOLE) this.zoomBy(this.squares / FITS);
    return this;
  }

  /** A pointer moved. One pans, and two pinch as well. @param {PointerEvent} event */
  drag(event) {
    const from = this.fingers.get(event.pointerId);
    if (!from) return;
    const [x, y] = [event.clientX, event.clientY];
    this.focus = null;
    this.fingers.set(event.pointerId, [x, y]);
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    const drawing = /** @type {SVGSVGElement} */ (event.currentTarget);
    const pixels = (drawing.getScreenCTM()?.a ?? 1) * this.fingers.size;
    this.#lookAt([this.middle[0] - (x - from[0]) / pixels, this.middle[1] - (y - from[1]) / pixels]);
    if (other)
      this.zoomBy(
        Math.hypot(x - other[0], y - other[1]) / (Math.hypot(from[0] - other[0], from[1] - other[1]) || 1),
      );
    redraw();
  }

  /** @param {WheelEvent} event */
  wheel = (event) => {
    if (!this.needed) return;
    event.preventDefault();
    this.zoomBy(1.002 ** -event.deltaY, pointer(event));
    redraw();
  };

  buttons() {
    return (
      this.needed &&
      h(
        "div.zoom",
        null,
        button("−", () => this.zoomBy(1 / ZOOM_STEP), { "aria-label": words.zoomOut }),
        button("+", () => this.zoomBy(ZOOM_STEP), { "aria-label": words.zoomIn }),
      )
    );
  }

  /** @param {number[]} middle */
  #lookAt(middle) {
    this.middle = this.#sight.map((side, axis) =>
      Math.max(side / 2 - MARGIN, Math.min(this.whole[axis] - MARGIN - side / 2, middle[axis])),
    );
  }
}
