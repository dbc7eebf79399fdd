// Something being drawn: its history, and its copy in this browser, which every tab shares.

import { batch, signal } from "@preact/signals";
import { store, stored } from "../../net/storage";

export class DraftHistory<T> {
  private readonly current;
  private readonly past = signal<T[]>([]);
  private readonly future = signal<T[]>([]);
  /** What this tab last read or wrote, by which it knows another tab's work. */
  private lastStored: string;
  private forgotten = false;

  /** `key` says where this browser keeps it. It begins as `otherwise` if nothing whole is there. */
  constructor(
    private readonly key: string,
    otherwise: T,
    private readonly isWhole: (found: T) => boolean,
  ) {
    const found = this.read();
    this.current = signal(found ?? otherwise);
    this.lastStored = JSON.stringify(found);
  }

  get value(): T {
    return this.current.value;
  }

  get canUndo(): boolean {
    return this.past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.future.value.length > 0;
  }

  /** With `sameStroke`, the change is undone together with the one before it. */
  change(edit: (value: T) => T, sameStroke = false): void {
    this.catchUp();
    const value = edit(this.value);
    if (value !== this.value)
      this.become(value, sameStroke ? this.past.value : [...this.past.value, this.value], []);
  }

  undo = (): void => {
    this.catchUp();
    const past = this.past.value;
    if (this.canUndo)
      this.become(past[past.length - 1], past.slice(0, -1), [this.value, ...this.future.value]);
  };

  redo = (): void => {
    this.catchUp();
    const [next, ...rest] = this.future.value;
    if (next) this.become(next, [...this.past.value, this.value], rest);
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
    this.show(found, [...this.past.value, this.value], []);
  };

  /** Drops this browser's copy until the next change, since it is now kept elsewhere. */
  release(): void {
    store(`draft:${this.key}`, null);
    this.lastStored = "null";
  }

  /** Leaves no trace in this browser, where the other player may look next. */
  forget(): void {
    this.forgotten = true;
    store(`draft:${this.key}`, null);
  }

  private become(value: T, past: T[], future: T[]): void {
    if (!this.forgotten) store(`draft:${this.key}`, value);
    this.lastStored = JSON.stringify(this.read()); // Storage may be full, and still hold an older one.
    this.show(value, past, future);
  }

  private show(value: T, past: T[], future: T[]): void {
    batch(() => {
      this.current.value = value;
      this.past.value = past;
      this.future.value = future;
    });
  }

  private read(): T | null {
    const found = stored<T | null>(`draft:${this.key}`, null);
    return found && this.isWhole(found) ? found : null;
  }
}

/** Undoes or redoes, if that is what a key asks. */
export function undoByKey<T>(draft: DraftHistory<T>, event: KeyboardEvent): boolean {
  const key = event.key?.toLowerCase();
  const elsewhere = document.querySelector("dialog[open]");
  if (!(event.ctrlKey || event.metaKey) || elsewhere || (key !== "y" && key !== "z")) return false;
  if (key === "y" || event.shiftKey) draft.redo();
  else draft.undo();
  return true;
}
