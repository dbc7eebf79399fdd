// What the server says of a maze as it is drawn: the rules that it breaks, and how hard it is.

import { api } from "../lib/api.js";
import { redraw } from "../lib/page.js";

/** @import { Plan, Problem } from "./types.js" */
/** @typedef {{mean_turns: number | null, knocked_out: number, runs: number, guards: string[]}} Rating */

const CHECK_AFTER_MS = 120;
const RATE_AFTER_MS = 600;
const AGAIN_AFTER_MS = 2000;
const UNPLAYABLE = ["no-start", "no-finish", "unreachable"];

export class Examiner {
  /** @type {Problem[]} */
  problems = [];
  /** The maze as text. */
  drawing = "";
  /** @type {Rating | null} */
  rating = null;
  /** The plans that were last seen, checked and rated. @type {Record<string, Plan | null>} */
  #plans = { seen: null, checked: null, rated: null };
  #timer = 0;

  /** @param {object} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /** Whether what is known is of the plan as it stands. @param {"checked" | "rated"} what */
  fresh(what) {
    return this.#plans[what] === this.#plans.seen;
  }

  get legal() {
    return this.fresh("checked") && this.problems.length === 0;
  }

  get playable() {
    return this.fresh("checked") && !this.problems.some(({ code }) => UNPLAYABLE.includes(code));
  }

  /** Has a plan examined, once its designer pauses. @param {Plan} plan */
  see(plan) {
    if (plan === this.#plans.seen) return;
    this.#plans.seen = plan;
    this.#askIn(CHECK_AFTER_MS);
  }

  /** @param {number} delay */
  #askIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), delay);
  }

  async #ask() {
    const plan = this.#plans.seen;
    const rating = this.fresh("checked");
    const answer = await api(`minotaur/${rating ? "rate" : "check"}`, {
      plan,
      house_rules: this.rules,
    }).catch(() => null);
    if (plan !== this.#plans.seen) return;
    if (!answer) return this.#askIn(AGAIN_AFTER_MS);
    this.#plans[rating ? "rated" : "checked"] = plan;
    if (rating) this.rating = answer;
    else {
      ({ problems: this.problems, drawing: this.drawing } = answer);
      if (this.playable) this.#askIn(RATE_AFTER_MS);
      else this.rating = null;
    }
    redraw();
  }
}
