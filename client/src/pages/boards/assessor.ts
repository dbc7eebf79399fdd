// What the server says of a set as it is drawn: its faults, and then how fair it is.

import { batch, signal } from "@preact/signals";
import { api } from "../../net/api";
import type { BoardFigures, BoardFindings, BoardSet } from "../../net/protocol";

const CHECK_AFTER_MS = 150;
const MEASURE_AFTER_MS = 500;
const AGAIN_AFTER_MS = 2000;

export class Assessor {
  private readonly lastCheck = signal<{ set: BoardSet; findings: BoardFindings } | null>(null);
  private readonly lastMeasure = signal<{ set: BoardSet; figures: BoardFigures } | null>(null);
  private readonly unanswered = signal(false);

  constructor(private readonly current: () => BoardSet) {}

  /** Whether the findings are those of the set as it stands. */
  get checked(): boolean {
    return this.lastCheck.value?.set === this.current();
  }

  get measured(): boolean {
    return this.lastMeasure.value?.set === this.current();
  }

  get offline(): boolean {
    return this.unanswered.value && !this.checked;
  }

  /** The last that came. They stay while the next are on their way, so that nothing flickers. */
  get findings(): BoardFindings | null {
    const last = this.lastCheck.value;
    return last && this.stillFits(last.set) ? last.findings : null;
  }

  get figures(): BoardFigures | null {
    const last = this.lastMeasure.value;
    return last && this.stillFits(last.set) && this.findings?.players.length ? last.figures : null;
  }

  /** Has a set checked and then measured, once its designer pauses. Gives a function that calls that off. */
  assess(set: BoardSet): () => void {
    let wanted = true;
    const ask = <T>(route: string) => api<T>(`enigma/boards/${route}`, set).catch(() => null);
    const check = async () => {
      const findings = await ask<BoardFindings>("check");
      if (!wanted) return;
      batch(() => {
        this.unanswered.value = !findings;
        if (findings) this.lastCheck.value = { set, findings };
      });
      if (!findings) timer = setTimeout(check, AGAIN_AFTER_MS);
      else if (findings.players.length > 0) timer = setTimeout(measure, MEASURE_AFTER_MS);
    };
    const measure = async () => {
      const figures = await ask<BoardFigures>("measure");
      if (!wanted) return;
      if (figures) this.lastMeasure.value = { set, figures };
      else timer = setTimeout(measure, AGAIN_AFTER_MS);
    };
    let timer = setTimeout(check, CHECK_AFTER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }

  private stillFits({ rows, boards }: BoardSet): boolean {
    const now = this.current();
    return !this.offline && rows === now.rows && boards.length === now.boards.length;
  }
}
