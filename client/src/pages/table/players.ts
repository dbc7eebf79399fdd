// The players of one game, as a screen names them: at a table, or in a review.

import type { Creature, SeatView } from "../../net/protocol";

interface Player {
  name: string;
  creature: Creature;
  yours: boolean;
}

/** Whether a person plays a seat just now, and so can read and guess riddles. */
export const isPerson = (seat: SeatView): boolean => !seat.bot && !seat.program;

export class Players<P extends Player = Player> {
  /** Whether several people play on this device. */
  readonly shared: boolean;

  /** `lineup` is by place in the game. */
  constructor(readonly lineup: P[]) {
    this.shared = lineup.filter((player) => player.yours).length > 1;
  }

  name = (place: number): string => this.lineup[place].name;

  creature = (place: number): Creature => this.lineup[place].creature;

  /** Whether a seat is the one and only person at this screen. */
  isYou = (place: number | null): boolean => place !== null && !this.shared && this.lineup[place].yours;

  /** The arguments of a message that begins `{you, select, true {You…} other {{name}…}}`. */
  who = (place: number) => ({ you: this.isYou(place), name: this.name(place) });
}
