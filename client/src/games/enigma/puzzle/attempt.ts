// One attempt at a puzzle: the player's moves, with their sounds and announcements. It survives a reload.

import { signal } from "@preact/signals";
import { t } from "../../../i18n/words";
import { playSound } from "../../../moments/sound";
import type { Puzzle, PuzzleHint, PuzzleResult, PuzzleSwap } from "../../../net/protocol";
import { store, stored } from "../../../net/storage";
import { announce } from "../../../ui/announce";
import { HOP_MS } from "../board/piece";
import { stretch } from "../board/squares";
import { beside, boardOf, type Heading, leadsOut, legsTo, ownTrack, type Position, START } from "./position";
import { allTracksAt, crossingsAt, hintInWords, whereYouAre } from "./words";

export interface PuzzleSource {
  puzzle: Puzzle;
  /** The name under which this browser keeps the half-done puzzle. */
  id: string;
  /** The swaps that the server knows to have been hinted, perhaps on another device. */
  hinted?: PuzzleSwap[];
  askHint(swaps: PuzzleSwap[]): Promise<PuzzleHint>;
  /** Has the server check a solution. `hints` counts the different swaps that were hinted. */
  solve(swaps: PuzzleSwap[], hints: number): Promise<PuzzleResult>;
}

interface Saved {
  position: Position;
  hinted: string[];
  /** The latest hint, and the swaps after which it holds. */
  hint?: { given: PuzzleHint; after: string };
}

const nameOf = ({ square, board }: PuzzleSwap) => `${square} ${board}`;
const namesOf = (swaps: PuzzleSwap[]) => swaps.map(nameOf).join();

export class Attempt {
  readonly puzzle: Puzzle;
  /** A square whose tracks are shown in place of those under the piece. */
  readonly lookingAt = signal<string | null>(null);
  /** Another board, shown large without a swap. */
  readonly peekingAt = signal<number | null>(null);
  private readonly saved = signal<Saved>({ position: START, hinted: [] });
  /** What a restart cleared, which one undo brings back. */
  private readonly cleared = signal<Position | null>(null);
  private readonly key: string;
  private counted = false;

  constructor(private readonly source: PuzzleSource) {
    this.puzzle = source.puzzle;
    this.key = `puzzle:${source.id}`;
    const kept = stored<Saved | null>(this.key, null);
    const fits = kept && legsTo(this.puzzle, kept.position).every(({ squares }) => squares.length > 0);
    const saved = fits ? kept : this.saved.peek();
    this.saved.value = { ...saved, hinted: [...saved.hinted, ...(source.hinted ?? []).map(nameOf)] };
  }

  get position(): Position {
    return this.saved.value.position;
  }

  get board(): number {
    return boardOf(this.position);
  }

  get track(): string[] {
    return ownTrack(this.puzzle, this.position);
  }

  get isOut(): boolean {
    return leadsOut(this.puzzle, this.track);
  }

  get hints(): number {
    return new Set(this.saved.value.hinted).size;
  }

  get hint(): PuzzleHint | undefined {
    const { hint } = this.saved.value;
    return hint?.after === namesOf(this.position.swaps) ? hint.given : undefined;
  }

  get canUndo(): boolean {
    return this.position.swaps.length > 0 || this.cleared.value !== null;
  }

  slideTo(square: string): void {
    const hops = this.stretchTo(square).length - 1;
    this.lookingAt.value = null;
    if (hops < 1) return;
    this.save({ position: { ...this.position, square } });
    for (let hop = 0; hop < hops; hop++) playSound("hop", (hop * HOP_MS) / 1000);
    announce(crossingsAt(this.puzzle, this.board, square));
  }

  step(heading: Heading): void {
    const next = beside(this.puzzle, this.position.square, heading);
    if (next && this.stretchTo(next).length === 2) {
      this.slideTo(next);
    } else {
      playSound("bump");
      announce(t("puzzle.no-way"));
    }
  }

  lookAt(square: string): void {
    if (square === this.lookingAt.value) return;
    this.lookingAt.value = square;
    announce(allTracksAt(this.puzzle, square));
  }

  stopLooking(): void {
    this.lookingAt.value = null;
    this.peekingAt.value = null;
  }

  swapTo(board: number): void {
    const { swaps, square } = this.position;
    if (board === this.board || this.isOut) return;
    this.cleared.value = null;
    this.goTo({ swaps: [...swaps, { square, board }], square });
    playSound("turn");
  }

  undo(): void {
    if (!this.canUndo) return;
    const { swaps } = this.position;
    this.goTo(this.cleared.value ?? { swaps: swaps.slice(0, -1), square: swaps[swaps.length - 1].square });
    this.cleared.value = null;
    playSound("step");
  }

  restart(): void {
    if (this.position.swaps.length > 0) this.cleared.value = this.position;
    this.goTo(START);
    playSound("step");
  }

  async askHint(): Promise<void> {
    const { swaps } = this.position;
    const given = this.hint ?? (await this.source.askHint(swaps));
    this.stopLooking();
    this.save({
      hint: { given, after: namesOf(swaps) },
      hinted: [...this.saved.value.hinted, nameOf(given.swap)],
    });
    playSound("card");
    announce(hintInWords(this.puzzle, given));
  }

  /** Hands the swaps in. Once they count, this browser forgets them. */
  async handIn(): Promise<PuzzleResult> {
    const result = await this.source.solve(this.position.swaps, this.hints);
    this.counted = true;
    store(this.key, null);
    return result;
  }

  private stretchTo(square: string): string[] {
    return stretch(this.puzzle.boards[this.board], this.position.square, square);
  }

  private goTo(position: Position): void {
    this.stopLooking();
    this.save({ position });
    announce(whereYouAre(this.puzzle, position));
  }

  private save(changes: Partial<Saved>): void {
    this.saved.value = { ...this.saved.value, ...changes };
    if (!this.counted) store(this.key, this.saved.value);
  }
}
