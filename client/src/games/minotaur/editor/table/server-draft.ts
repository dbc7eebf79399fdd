// Saving a draft on the server as it is drawn, where it is used if the clock runs out.

import { useEffect, useMemo } from "preact/hooks";
import type { Action, Plan } from "../../../../net/protocol";
import type { Table } from "../../../../pages/table/table";
import { listen } from "../../../../ui/input/listen";
import { isBlank } from "../drawing/plans";

const SAVE_AFTER_MS = 1000;
/** With less than this on the clock, each stroke is sent at once. */
const SHORT_CLOCK_MS = 10_000;

/** Runs the latest of the saves that it is given, one at a time, so that none pile up while offline. */
export class Saver {
  /** Whether it has been given anything to save. */
  used = false;
  private next: (() => Promise<unknown>) | null = null;
  private saving = false;
  private timer?: ReturnType<typeof setTimeout>;

  /** The delay counts from the first unsaved change, so drawing without a pause puts nothing off. */
  save(save: () => Promise<unknown>, delay: number): void {
    this.next = save;
    this.used = true;
    if (delay === 0) this.flush();
    else this.timer ??= setTimeout(this.flush, delay);
  }

  flush = async (): Promise<void> => {
    const save = this.next;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!save || this.saving) return;
    [this.next, this.saving] = [null, true];
    await save();
    this.saving = false;
    if (this.timer === undefined) await this.flush();
  };

  stop(): void {
    this.next = null;
  }
}

export function useServerDraft(table: Table, action: Action, plan: Plan): void {
  const saver = useMemo(() => new Saver(), []);
  const untouched = useMemo(() => isBlank(plan) && plan, []);
  useEffect(() => {
    if (plan === untouched && !saver.used) return;
    const clock = (table.view.step ?? table.lineup[action.seat]).time_left ?? Number.POSITIVE_INFINITY;
    const short = clock - (performance.now() - table.receivedAt) < SHORT_CLOCK_MS;
    saver.save(() => table.saveDraft({ ...action, value: plan }), short ? 0 : SAVE_AFTER_MS);
  }, [plan, table.view.prompts[action.seat]]);
  useEffect(() => listen(["visibilitychange"], saver.flush), []);
  useEffect(() => () => saver.stop(), []);
}
