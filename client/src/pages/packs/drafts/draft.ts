// A pack in the editor: its cards as they stand, what may be wrong with them, and saving them.

import { computed, type Signal, signal } from "@preact/signals";
import { t, worded } from "../../../i18n/words";
import { api } from "../../../net/api";
import type { Card, KeptPack, OwnPack } from "../../../net/protocol";
import { afterEdits, type Edit } from "./edits";
import { type Source, storeSource, storeWork, unsavedWork, type Work } from "./storage";

/** A card that has not been dropped. Its `number` counts those, from 1. */
export interface Listed {
  row: number;
  number: number;
  card: Card;
  doubt: string;
}

export class Draft {
  readonly name: Signal<string>;
  readonly edits: Signal<Edit[]>;
  /** Whether there are edits that this browser would not store. */
  readonly atRisk = signal(false);
  typing: Work["typing"] = null;
  private sourceStored?: Promise<boolean>;

  /** The source's cards come first, then a row for each skipped line, then the cards that were added. */
  readonly rows = computed(() =>
    afterEdits([...this.source.cards, ...this.skippedLines.map(() => null)], this.edits.value),
  );

  readonly listed = computed(() => {
    const edited = new Set(this.edits.value.map((edit) => edit !== "turn" && edit.row));
    const doubts = new Map(this.source.file?.preview.doubts.map(({ card, reason }) => [card, reason]));
    const firstToAsk = new Map<string, Listed>();
    const listed: Listed[] = [];
    this.rows.value.forEach((card, row) => {
      if (!card) return;
      const asks = [card.question.toLowerCase(), ...[...card.choices].sort()].join("\n");
      const read = !edited.has(row) && doubts.get(row);
      const doubt = faultOf(card, firstToAsk.get(asks)) || (read ? worded(read) : "");
      const entry = { row, number: listed.length + 1, card, doubt };
      if (!firstToAsk.has(asks)) firstToAsk.set(asks, entry);
      listed.push(entry);
    });
    return listed;
  });

  /** The skipped lines that have not been made into cards, each with the row that it would take. */
  readonly skipped = computed(() =>
    this.skippedLines
      .map((line, index) => ({ ...line, row: this.source.cards.length + index }))
      .filter(({ row }) => !this.rows.value[row]),
  );

  constructor(
    readonly id: string,
    readonly source: Source,
  ) {
    this.name = signal(source.name);
    this.edits = signal([]);
    this.load();
  }

  get changed(): boolean {
    return this.edits.value.length > 0 || this.name.value !== this.source.name || !!this.typing;
  }

  /** Takes up the stored work, which another tab may have added to. */
  load(): void {
    const work = unsavedWork()[this.id];
    if (!work) return;
    this.name.value = work.name;
    this.edits.value = work.edits;
    this.typing = work.typing;
  }

  rename(name: string): void {
    this.name.value = name;
    this.store();
  }

  edit(edit: Edit): void {
    this.edits.value = [...this.edits.value, edit];
    this.store();
  }

  /** Undoes an edit, and leaves those that came after it. */
  takeBack(edit: Edit): void {
    const at = this.edits.value.map((each) => JSON.stringify(each)).lastIndexOf(JSON.stringify(edit));
    this.edits.value = this.edits.value.filter((_, index) => index !== at);
    this.store();
  }

  /** Notes what the open form holds, without the cost of listing every card again. */
  type(row: number, card: Card): void {
    this.typing = { row, card };
    this.store();
  }

  /** Makes an edit of what was typed. A card that was left empty is dropped. */
  finishTyping(): void {
    if (!this.typing) return;
    const { row, card } = this.typing;
    const empty = !card.question && !card.answer && [card.also, card.clues, card.choices].flat().length === 0;
    this.typing = null;
    if (empty && !this.rows.value[row]) this.store();
    else this.edit({ row, card: empty ? null : card });
  }

  /** Keeps the pack on the server. Only when that has worked is the browser's copy forgotten. */
  async save(): Promise<OwnPack> {
    const { key, name, cards } = this.source;
    if (key && !this.changed) return { key, name, cards: cards.length };
    const pack = await api<KeptPack>("packs/save", {
      name: this.name.value,
      cards: this.listed.value.map(({ card }) => card),
      replaces: key,
    });
    storeWork(this.id, null);
    this.atRisk.value = false;
    return pack;
  }

  private get skippedLines() {
    return this.source.file?.preview.first_skipped ?? [];
  }

  private async store(): Promise<void> {
    const work = { name: this.name.value, edits: this.edits.value, typing: this.typing };
    const workStored = storeWork(this.id, this.changed ? { ...work, touched: Date.now() / 1000 } : null);
    this.sourceStored ??= storeSource(this.id, this.source); // Another tab may have tidied it away.
    this.atRisk.value = !((await this.sourceStored) && workStored);
  }
}

function faultOf(card: Card, sameQuestion?: Listed): string {
  if (!card.question || !card.answer) return t("packs.unfinished");
  const isRight = (choice: string) => choice === card.answer || card.also.includes(choice);
  if (card.choices.length > 0 && card.choices.every(isRight)) return t("packs.no-wrong-choice");
  return sameQuestion ? t("packs.repeat", { number: sameQuestion.number }) : "";
}
