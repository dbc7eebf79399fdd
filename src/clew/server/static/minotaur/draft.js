// A maze being drawn: its history, its copy in this browser, and what the server says of it.

import { api } from "../lib/api.js";
import { beside, DIRECTIONS, locate } from "../lib/grid.js";
import { keep, kept } from "../lib/kept.js";
import { redraw } from "../lib/page.js";

/** @import { Plan, Problem } from "./types.js" */

const CHECK_AFTER_MS = 120;
const CHECK_AGAIN_MS = 2000;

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
  /** The rules that the plan last checked breaks. @type {Problem[]} */
  problems = [];
  /** @type {Plan | null} */
  checked = null;
  /** @type {Plan[]} */
  undoable = [];
  /** @type {Plan[]} */
  redoable = [];
  #timer = 0;

  /** @param {string} key Where this browser keeps it. @param {{width: number, height: number}} size @param {object} rules */
  constructor(key, size, rules) {
    this.key = key;
    this.rules = rules;
    this.plan = kept(`draft:${key}`, blank(size));
    this.#check();
  }

  get legal() {
    return this.checked === this.plan && this.problems.length === 0;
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
    this.#checkIn(CHECK_AFTER_MS);
    redraw();
  }

  /** @param {number} delay */
  #checkIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(), delay);
  }

  async #check() {
    const { plan } = this;
    const answer = await api("minotaur/check", { plan, house_rules: this.rules }).catch(() => null);
    if (plan !== this.plan) return;
    if (!answer) return this.#checkIn(CHECK_AGAIN_MS);
    this.problems = answer.problems;
    this.checked = plan;
    redraw();
  }
}
