// A maze being drawn: its history, and its copy in this browser.

import { beside, DIRECTIONS, locate } from "../lib/grid.js";
import { keep, kept } from "../lib/kept.js";
import { redraw } from "../lib/page.js";

/** @import { Plan } from "./types.js" */

/** @param {{width: number, height: number}} size @returns {Plan} */
export const blank = ({ width, height }) => ({
  width,
  height,
  walls: [],
  start: null,
  finish: null,
  minotaurs: [],
});

/** The inner wall on one side of a square, or null at the edge. @param {Plan} plan @param {string} square @param {string} direction */
export function wallAt({ width, height }, square, direction) {
  const [row, column] = locate(square).map((place, axis) => place + DIRECTIONS[direction][axis]);
  if (row < 0 || column < 0 || row >= height || column >= width) return null;
  const pair = [square, beside(square, direction)];
  return "NE".includes(direction) ? pair : pair.reverse();
}

/** @param {Plan} plan @param {string[]} wall */
export const hasWall = (plan, wall) => plan.walls.some((other) => `${other}` === `${wall}`);

/** @param {Plan} plan @param {string[]} wall @param {boolean} drawn @returns {Plan} */
export function withWall(plan, wall, drawn) {
  const others = plan.walls.filter((other) => `${other}` !== `${wall}`);
  return { ...plan, walls: drawn ? [...others, wall] : others };
}

/** The plan with a figure on a square in place of any other, or without it if it was there. @param {Plan} plan @param {string} kind @param {string} square @returns {Plan} */
export function withFigure(plan, kind, square) {
  const emptied = {
    ...plan,
    start: plan.start === square ? null : plan.start,
    finish: plan.finish === square ? null : plan.finish,
    minotaurs: plan.minotaurs.filter((other) => other !== square),
  };
  if (kind !== "minotaur") return { ...emptied, [kind]: square };
  return plan.minotaurs.includes(square) ? emptied : { ...emptied, minotaurs: [...plan.minotaurs, square] };
}

export class Draft {
  /** @type {Plan[]} */
  undoable = [];
  /** @type {Plan[]} */
  redoable = [];

  /** @param {string} key Where this browser keeps it. @param {{width: number, height: number}} size */
  constructor(key, size) {
    this.key = key;
    this.plan = kept(`draft:${key}`, blank(size));
  }

  /** @param {Plan} plan @param {boolean} [sameStroke] It is undone together with the change before it. */
  change(plan, sameStroke) {
    if (!sameStroke) this.undoable.push(this.plan);
    this.redoable = [];
    this.#become(plan);
  }

  undo() {
    this.#move(this.undoable, this.redoable);
  }

  redo() {
    this.#move(this.redoable, this.undoable);
  }

  /** Leaves no trace in this browser, where the other player may look next. */
  forget() {
    keep(`draft:${this.key}`, null);
  }

  /** @param {Plan[]} from @param {Plan[]} to */
  #move(from, to) {
    const plan = from.pop();
    if (!plan) return;
    to.push(this.plan);
    this.#become(plan);
  }

  /** @param {Plan} plan */
  #become(plan) {
    this.plan = plan;
    keep(`draft:${this.key}`, plan);
    redraw();
  }
}
