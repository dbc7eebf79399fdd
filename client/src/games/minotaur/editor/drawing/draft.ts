// A maze being drawn: its history, and its copy in this browser, which every tab shares.

import { batch, signal } from "@preact/signals";
import type { Plan } from "../../../../net/protocol";
import { store, stored } from "../../../../net/storage";

export class Draft {
  private readonly current;
  private readonly past = signal<Plan[]>([]);
  private readonly future = signal<Plan[]>([]);
  /** What this tab last read or wrote, by which it knows another tab's work. */
  private lastStored: string;
  private forgotten = false;

  /** `key` says where this browser keeps it. It begins as `otherwise` if nothing is there. */
  constructor(
    private readonly key: string,
    otherwise: Plan,
  ) {
    const found = this.read();
    this.current = signal(found ?? otherwise);
    this.lastStored = JSON.stringify(found);
  }

  get plan(): Plan {
    return this.current.value;
  }

  get canUndo(): boolean {
    return this.past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.future.value.length > 0;
  }

  /** With `sameStroke`, the change is undone together with the one before it. */
  change(edit: (plan: Plan) => Plan, sameStroke = false): void {
    this.catchUp();
    const plan = edit(this.plan);
    if (plan !== this.plan)
      this.become(plan, sameStroke ? this.past.value : [...this.past.value, this.plan], []);
  }

  undo = (): void => {
    this.catchUp();
    const past = this.past.value;
    if (this.canUndo)
      this.become(past[past.length - 1], past.slice(0, -1), [this.plan, ...this.future.value]);
  };

  redo = (): void => {
    this.catchUp();
    const [next, ...rest] = this.future.value;
    if (next) this.become(next, [...this.past.value, this.plan], rest);
  };

  /** Undoes a stroke that was never meant, and so cannot be redone. */
  retract(): void {
    this.undo();
    this.future.value = [];
  }

  /** Takes up what another tab has drawn, as a change that can be undone. */
  catchUp = (): void => {
    const found = this.read();
    if (!found || JSON.stringify(found) === this.lastStored) return;
    this.lastStored = JSON.stringify(found);
    this.show(found, [...this.past.value, this.plan], []);
  };

  /** Leaves no trace in this browser, where the other player may look next. */
  forget(): void {
    this.forgotten = true;
    store(`draft:${this.key}`, null);
  }

  private become(plan: Plan, past: Plan[], future: Plan[]): void {
    if (!this.forgotten) store(`draft:${this.key}`, plan);
    this.lastStored = JSON.stringify(this.read()); // Storage may be full, and still hold an older one.
    this.show(plan, past, future);
  }

  private show(plan: Plan, past: Plan[], future: Plan[]): void {
    batch(() => {
      this.current.value = plan;
      this.past.value = past;
      this.future.value = future;
    });
  }

  private read(): Plan | null {
    const found = stored<Plan | null>(`draft:${this.key}`, null);
    const whole = found?.width && found.height && [found.walls, found.minotaurs].every(Array.isArray);
    return whole ? found : null;
  }
}
