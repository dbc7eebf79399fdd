// What the server says of a maze as it is drawn: the rules that it breaks, and how hard it is.

import { api } from "../../../net/api";
import type { HouseRules, Plan, Problem, QuickRating } from "../../../net/protocol";
import { Checker } from "../../../ui/drafts/checker";

const UNPLAYABLE = ["no-start", "no-finish", "unreachable"];

export class MazeChecker extends Checker<Plan, Problem[], QuickRating> {
  constructor(
    plan: () => Plan,
    private readonly rules: () => Partial<HouseRules>,
  ) {
    super(plan);
  }

  get problems(): Problem[] {
    return (!this.offline && this.lastCheck.value?.findings) || [];
  }

  get rating(): QuickRating | null {
    return (!this.offline && this.lastMeasure.value?.figures) || null;
  }

  get legal(): boolean {
    return this.checked && this.problems.length === 0;
  }

  get playable(): boolean {
    return this.checked && this.canBePlayed(this.problems);
  }

  protected async check(plan: Plan): Promise<Problem[]> {
    return (await api<{ problems: Problem[] }>("minotaur/check", { plan, house_rules: this.rules() }))
      .problems;
  }

  protected measure(plan: Plan): Promise<QuickRating> {
    return api("minotaur/rate", { plan, house_rules: this.rules() });
  }

  protected canBePlayed(problems: Problem[]): boolean {
    return !problems.some(({ code }) => UNPLAYABLE.includes(code));
  }
}
