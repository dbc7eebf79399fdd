// What a game's screens provide. The table, the TV and the review know a game only through this.

import type { Signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Action, Award, Highlights, LobbyView, StoryLine, View } from "../net/protocol";
import type { Players } from "../pages/table/players";
import type { Table } from "../pages/table/table";

export interface GameScreens<V extends View = View> {
  /** A game in play, on a player's or a watcher's screen. It draws a `Stage`. */
  Play: ComponentType<{ table: Table<V> }>;
  /** A game in play, on the TV. It draws a `TvStage`. */
  Tv: ComponentType<{ table: Table<V> }>;
  /** The picture beside the podium. It fills its box. The highlights come a moment later, if at all. */
  Ending: ComponentType<{ table: Table<V>; highlights: Highlights | null }>;
  /** The game's options in the lobby: those in sight, and those under "More options". */
  Options: ComponentType<{ table: Table; lobby: LobbyView }>;
  MoreOptions: ComponentType<{ table: Table; lobby: LobbyView }>;
  /** A player's own settings for this game, in the table's menu. */
  Settings?: ComponentType<{ table: Table }>;
  /** How to play, with this table's options and house rules. The table may be in its lobby. */
  rules(table: Table): string[];
  /** A line of the story in words, or "" if it is not worth telling. The table adds who really played it. */
  told(table: Table<V>, line: StoryLine): string;
  /** Why the game ended, unless it was stopped or resigned, and any headline better than who won. */
  ending(table: Table<V>): { headline?: string; why: string };
  /** How a seat stood at the end, in a few words. */
  standing(table: Table<V>, place: number): string;
  award(award: Award): { title: string; detail: string };
  /** Plays the moments and sounds of a new view, and announces what its story lines do not. */
  onNews(table: Table<V>, before: Table<V> | undefined, lines: StoryLine[]): void;
}

/** A record being stepped through. The view at step `n` is the position after `n` events, or in a party `n` stages. */
export interface Review<V extends View = View> {
  players: Players;
  events: Action[];
  views: V[];
  commentary: unknown;
  /** The seat that a party's picture and captions are about. */
  followed: Signal<number>;
  step: number;
  goTo(step: number): void;
}

/** How each seat stood through a game. Higher on the chart is better. */
export interface Course {
  title: string;
  /** By step and seat. */
  values: number[][];
  /** The values at the chart's foot and at its top. */
  worst: number;
  best: number;
  /** A value as a short label. */
  label(value: number): string;
  /** The steps to point out. */
  marks: { step: number; seat: number }[];
  /** If given, only these seats and the followed one are drawn. */
  leaders?: number[];
}

export interface ReviewScreens<V extends View = View> {
  /** The position at the review's step. It fills its box. */
  Picture: ComponentType<{ review: Review<V> }>;
  /** What the game's commentary says, under the controls. */
  Commentary: ComponentType<{ review: Review<V> }>;
  /** The event that led to the review's step, in words, and any remark on it. */
  caption(review: Review<V>, event: Action): { text: string; remark?: string };
  course(review: Review<V>): Course | null;
  /** How the game ended, if it was played out and nobody won it. */
  unwon?(review: Review<V>): string;
  dieSides: 4 | 6;
  /** How long an event is shown while the review plays. */
  eventMs(event: Action): number;
}
