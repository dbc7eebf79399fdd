// What the server says of a maze as it is drawn: the rules that it breaks, and how hard it is.

import { batch, signal } from "@preact/signals";
import { api } from "../../../net/api";
import type { HouseRules, Plan, Problem, QuickRating } from "../../../net/protocol";
import type { Draft } from "./drawing/draft";

const CHECK_AFTER_MS = 120;
const RATE_AFTER_MS = 500;
const AGAIN_AFTER_MS = 2000;
const UNPLAYABLE = ["no-start", "no-finish", "unreachable"];

export class Examiner {
  private readonly lastCheck = signal<{ plan: Plan; problems: Problem[] } | null>(null);
  private readonly lastRating = signal<{ plan: Plan; rating: QuickRating } | null>(null);
  private readonly unanswered = signal(false);

  constructor(
    private readonly draft: Draft,
    private readonly rules: () => Partial<HouseRules>,
  ) {}

  /** Whether the problems are those of the plan as it stands. */
  get checked(): boolean {
    return this.lastCheck.value?.plan === this.draft.plan;
  }

  get rated(): boolean {
    return this.lastRating.value?.plan === this.draft.plan;
  }

  /** The plan as it stands has not been checked, and the server is not answering. */
  get offline(): boolean {
    return this.unanswered.value && !this.checked;
  }

  /** The last that were found. They stay while the next check is on its way, so that nothing flickers. */
  get problems(): Problem[] {
    return (!this.offline && this.lastCheck.value?.problems) || [];
  }

  get rating(): QuickRating | null {
    return (!this.offline && this.lastRating.value?.rating) || null;
  }

  get legal(): boolean {
    return this.checked && this.problems.length === 0;
  }

  get playable(): boolean {
    return this.checked && !this.problems.some(({ code }) => UNPLAYABLE.includes(code));
  }

  /** Has a plan checked and then rated, once its designer pauses. Gives a function that calls that off. */
  examine(plan: Plan): () => void {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout>;
    const ask = <T>(route: string, delay: number, use: (answer: T) => void) => {
      timer = setTimeout(async () => {
        const answer = await api<T>(`minotaur/${route}`, { plan, house_rules: this.rules() }).catch(
          () => null,
        );
        if (!wanted) return;
        batch(() => {
          if (route === "check") this.unanswered.value = !answer;
          if (answer) use(answer);
          else ask(route, AGAIN_AFTER_MS, use);
        });
      }, delay);
    };
    const noteRating = (rating: QuickRating) => {
      this.lastRating.value = { plan, rating };
    };
    ask<{ problems: Problem[] }>("check", CHECK_AFTER_MS, ({ problems }) => {
      this.lastCheck.value = { plan, problems };
      if (this.playable) ask("rate", RATE_AFTER_MS, noteRating);
      else this.lastRating.value = null;
    });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }
}
