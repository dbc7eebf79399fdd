// The players of one game, as a screen names them: at a table, or in a review, where nobody can act.

import { isolated, words } from "../words/common.js";

/** @import { Action, Seat } from "./types.js" */

export class Company {
  /**
   * @param {(Partial<Seat> & {id: number, name: string})[]} lineup
   * @param {string} gameKey Names this game among all others.
   * @param {Action[]} [actions] What this screen may do.
   */
  constructor(lineup, gameKey, actions = []) {
    this.lineup = lineup;
    this.gameKey = gameKey;
    this.actions = actions;
    /** Whether several people play on this device. */
    this.shared = lineup.filter((seat) => seat.yours).length > 1;
  }

  /** @param {number} place */
  name = (place) => isolated(this.lineup[place].name);

  /** Whether a seat is the one and only person at this screen. @param {number | null} place */
  isYou = (place) => place !== null && !this.shared && !!this.lineup[place].yours;

  /** "You", or a name. @param {number} place */
  who = (place) => (this.isYou(place) ? words.you : this.name(place));

  /** @param {number} place */
  whoseTurn = (place) => (this.isYou(place) ? words.yourTurn : words.turnOf(this.name(place)));

  /** The actions on offer with a verb. @param {string} verb */
  offers = (verb) => this.actions.filter((action) => action.verb === verb);

  /** A seat's answer to its prompt that is still on its way. @type {(seat: number) => Action | undefined} */
  sent = () => undefined;

  /** @type {(action: Action, tap?: MouseEvent) => Promise<boolean>} */
  act = async () => false;
}
