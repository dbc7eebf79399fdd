// What the server says of something as it is drawn: first its faults, and then, if it can be played, its figures.

import { batch, signal } from "@preact/signals";

const CHECK_AFTER_MS = 120;
const MEASURE_AFTER_MS = 500;
const AGAIN_AFTER_MS = 2000;

export abstract class Checker<Drawing, Findings, Figures> {
  /** These stay while the next are on their way, so that nothing flickers. */
  protected readonly lastCheck = signal<{ of: Drawing; findings: Findings } | null>(null);
  protected readonly lastMeasure = signal<{ of: Drawing; figures: Figures } | null>(null);
  private readonly unanswered = signal(false);

  /** `current` gives the drawing as it stands. */
  constructor(protected readonly current: () => Drawing) {}

  protected abstract check(drawing: Drawing): Promise<Findings>;
  protected abstract measure(drawing: Drawing): Promise<Figures>;
  protected abstract canBePlayed(findings: Findings): boolean;

  /** Whether the findings are those of the drawing as it stands. */
  get checked(): boolean {
    return this.lastCheck.value?.of === this.current();
  }

  get measured(): boolean {
    return this.lastMeasure.value?.of === this.current();
  }

  /** The drawing as it stands has not been checked, and the server is not answering. */
  get offline(): boolean {
    return this.unanswered.value && !this.checked;
  }

  /** Has a drawing checked and then measured, once its designer pauses. Gives a function that calls that off. */
  examine(drawing: Drawing): () => void {
    let wanted = true;
    const check = async () => {
      const findings = await this.check(drawing).catch(() => null);
      if (!wanted) return;
      batch(() => {
        this.unanswered.value = !findings;
        if (findings) this.lastCheck.value = { of: drawing, findings };
        if (!findings) timer = setTimeout(check, AGAIN_AFTER_MS);
        else if (this.canBePlayed(findings)) timer = setTimeout(measure, MEASURE_AFTER_MS);
        else this.lastMeasure.value = null;
      });
    };
    const measure = async () => {
      const figures = await this.measure(drawing).catch(() => null);
      if (!wanted) return;
      if (figures) this.lastMeasure.value = { of: drawing, figures };
      else timer = setTimeout(measure, AGAIN_AFTER_MS);
    };
    let timer = setTimeout(check, CHECK_AFTER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }
}
