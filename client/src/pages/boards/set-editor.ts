// A set of boards being edited: its draft, the board and the tool in hand, and the changes that can be made.

import { signal } from "@preact/signals";
import { boardColour, COLOURS } from "../../games/enigma/board/paint";
import { BOTTOM_DOOR, rowOf, tracksOf } from "../../games/enigma/board/squares";
import { t } from "../../i18n/words";
import { api, Refusal } from "../../net/api";
import type { Board, BoardSet } from "../../net/protocol";
import { DraftHistory } from "../../ui/drafts/draft-history";
import type { Tool } from "./drawing/strokes";
import type { Tracks } from "./drawing/tracks";
import { SetChecker } from "./set-checker";

export interface NamedSet {
  name: string;
  set: BoardSet;
}

export const [FEWEST_BOARDS, MOST_BOARDS] = [3, 6];
/** The names of `COLOURS`, which every screen translates. */
const NAMES = ["Amber", "Teal", "Rose", "Indigo", "Moss", "Plum"];

const blankBoard = (index: number): Board => ({ name: NAMES[index], colour: COLOURS[index], tracks: [] });

export const blankSet = (rows: number, boards: number): BoardSet => ({
  format: 1,
  rows,
  boards: Array.from({ length: boards }, (_, index) => blankBoard(index)),
});

export const withTracks = (board: Board, tracks: Tracks): Board => ({
  ...board,
  tracks: tracks.map((track) => track.join(" ")),
});

const isWhole = ({ set }: NamedSet) =>
  set?.rows > 0 && set.boards?.length > 0 && set.boards.every((board) => Array.isArray(board?.tracks));

export class SetEditor {
  readonly draft: DraftHistory<NamedSet>;
  readonly checker = new SetChecker(() => this.set);
  private readonly chosenIndex = signal(0);
  private readonly chosenTool = signal<Tool>("draw");
  private readonly chosenSquare = signal(BOTTOM_DOOR);

  /** It is kept under `key`, in this browser and on the server. This browser's draft comes before `otherwise`. */
  constructor(
    readonly key: string,
    otherwise: NamedSet,
  ) {
    this.draft = new DraftHistory(`boards:${key}`, otherwise, isWhole);
  }

  get set(): BoardSet {
    return this.draft.value.set;
  }

  /** Which board is being drawn on. */
  get index(): number {
    return Math.min(this.chosenIndex.value, this.set.boards.length - 1);
  }

  set index(index: number) {
    this.chosenIndex.value = index;
  }

  get tool(): Tool {
    return this.chosenTool.value;
  }

  set tool(tool: Tool) {
    this.chosenTool.value = tool;
  }

  /** The square that the keyboard is on. */
  get cursor(): string {
    return rowOf(this.chosenSquare.value) < this.set.rows ? this.chosenSquare.value : BOTTOM_DOOR;
  }

  set cursor(square: string) {
    this.chosenSquare.value = square;
  }

  get board(): Board {
    return this.set.boards[this.index];
  }

  get tracks(): Tracks {
    return tracksOf(this.board);
  }

  setTracks(tracks: Tracks): void {
    const board = withTracks(this.board, tracks);
    const joins = ({ tracks }: Board) => tracks.join();
    if (joins(board) !== joins(this.board)) this.changeBoard(board);
  }

  /** With `sameStroke`, as for each letter of a name, it is undone together with the change before it. */
  changeBoard(changes: Partial<Board>, sameStroke = false): void {
    const changed = (board: Board, index: number) =>
      index === this.index ? { ...board, ...changes } : board;
    this.changeBoards((boards) => boards.map(changed), sameStroke);
  }

  addBoard(): void {
    const { boards } = this.set;
    const taken = (at: number) =>
      boards.some((board, index) => board.name === NAMES[at] || boardColour(board, index) === COLOURS[at]);
    const free = NAMES.findIndex((_, at) => !taken(at));
    this.changeBoards((all) => [...all, blankBoard(free < 0 ? all.length : free)].slice(0, MOST_BOARDS));
    this.index = boards.length;
  }

  removeBoard(): void {
    const removed = this.index;
    this.changeBoards((boards) => boards.filter((_, index) => index !== removed));
  }

  /** Fills the blank squares of some boards. Whatever is drawn while that is on its way is not lost. */
  async fill(boards: number[]): Promise<void> {
    const sent = this.set;
    const set = await api<BoardSet>("enigma/boards/fill", { set: sent, boards });
    if (this.set !== sent) throw new Refusal(t("boards.editor.changed-meanwhile"));
    this.changeBoards(() => set.boards);
  }

  private changeBoards(edit: (boards: Board[]) => Board[], sameStroke = false): void {
    this.draft.change(({ name, set }) => ({ name, set: { ...set, boards: edit(set.boards) } }), sameStroke);
  }
}
