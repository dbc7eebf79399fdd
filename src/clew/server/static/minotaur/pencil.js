// Drawing on a draft: by dragging from dot to dot, by tapping, or from the keyboard.

import { h } from "../lib/dom.js";
import { ARROW_KEYS, centre, DIRECTIONS, pointer, squareAt, UNIT } from "../lib/grid.js";
import { announce, redraw } from "../lib/page.js";
import { listed } from "../words/common.js";
import { words } from "../words/editor.js";
import { words as game } from "../words/minotaur.js";
import { Camera } from "./camera.js";
import { hasWall, wallAt, withFigure, withWall } from "./draft.js";
import { patches, sheet } from "./sheet.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Point } from "../lib/grid.js" */
/** @import { Draft } from "./draft.js" */

/** How near a dot a drag must come, in squares. Less than a half, so that a wobble turns no corner. */
const SNAP = 0.42;
/** @type {Record<string, string>} */
const FIGURE_KEYS = { s: "start", t: "finish", m: "minotaur" };

export class Pencil {
  tool = "wall";
  /** The square that the keyboard is on. */
  cursor = "A1";
  /** The drag under way: its last dot, and whether it draws or erases, which its first wall decides. @type {{dot: Point, draws?: boolean} | null} */
  stroke = null;
  #size;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.camera = new Camera(draft.plan);
    this.#size = words.size(draft.plan);
  }

  /** The sheet that this pencil draws on, with its zoom buttons. @param {...Child} drawn */
  sheet(...drawn) {
    const { plan } = this.draft;
    if (this.#size !== words.size(plan)) {
      this.#size = words.size(plan);
      this.camera = new Camera(plan);
      this.cursor = "A1";
    }
    const dot = this.tool === "wall" && this.stroke?.dot;
    const props = {
      key: this.draft.key,
      class: "editing",
      viewBox: this.camera.viewBox,
      tabindex: 0,
      role: "application",
      "aria-label": words.sheet,
      onpointerdown: this.press,
      onpointermove: this.drag,
      onpointerup: this.lift,
      onpointercancel: this.lift,
      onwheel: this.camera.wheel,
      onkeydown: this.key,
    };
    const cursor = h("path.cursor", { d: patches([this.cursor], plan.height) });
    const nib = dot && h("circle.nib", { cx: dot[0] * UNIT, cy: dot[1] * UNIT, r: 2 });
    return [sheet(plan, props, cursor, ...drawn, nib), this.camera.buttons()];
  }

  /** @param {PointerEvent} event */
  press = (event) => {
    if (event.button > 1) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    this.camera.fingers.set(event.pointerId, [event.clientX, event.clientY]);
    if (this.stroke?.draws !== undefined) this.draft.undo(); // It was the first finger of a pinch.
    const moving = this.tool === "move" || event.button === 1 || this.camera.fingers.size > 1;
    this.stroke = moving ? null : { dot: this.#dotNear(inSquares(event)) };
    redraw();
  };

  /** @param {PointerEvent} event */
  drag = (event) => {
    const { stroke } = this;
    if (!stroke) this.camera.drag(event);
    if (!stroke || this.tool !== "wall") return;
    const at = inSquares(event);
    const [x, y] = this.#dotNear(at);
    if (Math.hypot(at[0] - x, at[1] - y) > SNAP) return;
    while (stroke.dot[0] !== x || stroke.dot[1] !== y) {
      const [fromX, fromY] = stroke.dot;
      const across = Math.abs(x - fromX) >= Math.abs(y - fromY);
      stroke.dot = across ? [fromX + Math.sign(x - fromX), fromY] : [fromX, fromY + Math.sign(y - fromY)];
      const wall = this.#wallNear([(fromX + stroke.dot[0]) / 2, (fromY + stroke.dot[1]) / 2]);
      if (!wall) continue;
      const sameStroke = stroke.draws !== undefined;
      stroke.draws ??= !hasWall(this.draft.plan, wall);
      this.draft.change(withWall(this.draft.plan, wall, stroke.draws), sameStroke);
    }
  };

  /** A press that drew nothing is a tap: on the nearest wall, or on a square. @param {PointerEvent} event */
  lift = (event) => {
    const { stroke } = this;
    this.camera.fingers.delete(event.pointerId);
    if (!stroke) return;
    this.stroke = null;
    redraw();
    if (stroke.draws !== undefined || event.type === "pointercancel") return;
    const at = inSquares(event);
    if (this.tool !== "wall") this.#place(this.tool, this.#squareUnder(at));
    else if (Math.hypot(at[0] - stroke.dot[0], at[1] - stroke.dot[1]) > 0.2) this.#toggle(this.#wallNear(at));
  };

  /** @param {KeyboardEvent} event */
  key = (event) => {
    const { draft, cursor } = this;
    const key = event.key.toLowerCase();
    const direction = ARROW_KEYS[event.key];
    const wall = direction ? wallAt(draft.plan, cursor, direction) : null;
    if (event.ctrlKey || event.metaKey) {
      if (key === "y" || (key === "z" && event.shiftKey)) draft.redo();
      else if (key === "z") draft.undo();
      else return;
    } else if (direction && event.shiftKey) this.#toggle(wall);
    else if (direction) this.cursor = wall?.find((square) => square !== cursor) ?? cursor;
    else if (key in FIGURE_KEYS) this.#place(FIGURE_KEYS[key], cursor);
    else if ((key === " " || key === "enter") && Object.values(FIGURE_KEYS).includes(this.tool))
      this.#place(this.tool, cursor);
    else return;
    event.preventDefault();
    event.stopPropagation();
    this.camera.follow(centre(this.cursor, draft.plan.height));
    announce(this.#described());
    redraw();
  };

  #described() {
    const { plan } = this.draft;
    const shut = Object.keys(DIRECTIONS).filter((direction) => {
      const wall = wallAt(plan, this.cursor, direction);
      return !wall || hasWall(plan, wall);
    });
    const figures = { start: [plan.start], finish: [plan.finish], minotaur: plan.minotaurs };
    const [kind] = Object.entries(figures).find(([, squares]) => squares.includes(this.cursor)) ?? [];
    return words.cursor(
      this.cursor,
      listed(shut.map((side) => game.directions[side])),
      kind ? words.tool[kind][0] : "",
    );
  }

  /** @param {string[] | null} wall */
  #toggle(wall) {
    if (wall) this.draft.change(withWall(this.draft.plan, wall, !hasWall(this.draft.plan, wall)));
  }

  /** @param {string} kind @param {string} square */
  #place(kind, square) {
    this.draft.change(withFigure(this.draft.plan, kind, square));
  }

  /** @param {Point} at @returns {Point} */
  #dotNear([x, y]) {
    const { width, height } = this.draft.plan;
    return [within(Math.round(x), width), within(Math.round(y), height)];
  }

  /** @param {Point} at */
  #squareUnder([x, y]) {
    const { width, height } = this.draft.plan;
    return squareAt(height - 1 - within(Math.floor(y), height - 1), within(Math.floor(x), width - 1));
  }

  /** @param {Point} at */
  #wallNear([x, y]) {
    const { plan } = this.draft;
    const right = x - within(Math.floor(x), plan.width - 1) - 0.5;
    const down = y - within(Math.floor(y), plan.height - 1) - 0.5;
    const direction = Math.abs(right) > Math.abs(down) ? (right > 0 ? "E" : "W") : down > 0 ? "S" : "N";
    return wallAt(plan, this.#squareUnder([x, y]), direction);
  }
}

/** @param {number} value @param {number} most */
const within = (value, most) => Math.max(0, Math.min(most, value));

/** @param {PointerEvent} event @returns {Point} */
function inSquares(event) {
  const [x, y] = pointer(event);
  return [x / UNIT, y / UNIT];
}
