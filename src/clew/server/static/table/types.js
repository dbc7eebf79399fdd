// The shapes of what the server sends, and what a game's screens provide. Only the type checker reads this.

/** @import { Child } from "../lib/dom.js" */
/** @import { Company } from "./company.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {{seat: number, verb: string, value?: any}} Action
 * @typedef {{number: number, seat: number, kind: string, details?: any}} Line
 * @typedef {{winners: number[], reason: string}} Outcome
 * @typedef {{seat: number | null, actions: Action[], story: Line[], outcome: Outcome | null}} GameView
 */

/**
 * @typedef {object} Seat
 * @property {number} id
 * @property {string} name
 * @property {string | null} bot
 * @property {boolean} yours
 * @property {boolean} host
 * @property {boolean} away
 * @property {boolean} free
 * @property {boolean} awaited
 * @property {boolean} left
 * @property {"by-you" | "by-another" | null} claimed
 * @property {{id: number, sign: string} | null} reaction
 * @property {number | null} time_left
 */

/** @typedef {{options: any, first: number | null, clock: number | null, preview: any, obstacle: string | null}} Lobby */

/**
 * @typedef {object} TableView
 * @property {string} code
 * @property {number} length
 * @property {string} game
 * @property {string} pace
 * @property {boolean} hosting
 * @property {boolean} guided
 * @property {string | null} came_from
 * @property {Seat[]} seats
 * @property {number} players
 * @property {boolean} full
 * @property {boolean} may_resign
 * @property {boolean} has_record
 * @property {Lobby | null} lobby
 * @property {number} began
 * @property {number[]} prompts
 * @property {GameView | null} play
 */

/**
 * A game on screen: the board is the hero, and one card beside it says what to do now.
 * @typedef {{subtitle?: string, mood?: string, hero: Child, now: Child, rest?: Child}} Scene
 */

/**
 * @typedef {object} GameScreens
 * @property {string[]} rules
 * @property {boolean} [hasPlainLook]
 * @property {(table: Table, view: any) => Scene} tv
 * @property {(table: Table, view: any) => string} guide What to tell someone in their guided first game.
 * @property {(table: Table, view: any) => Record<string, () => string>} readOut What a blind player can ask.
 * @property {(table: Table, view: any, line: Line) => boolean} setback Whether a line is bad news for this screen.
 * @property {(table: Table, view: any) => string} [bearings] Announced whenever it changes.
 * @property {(table: Table, lobby: Lobby) => {main: Child, more: Child, props?: object}} options `props` are for the whole lobby.
 * @property {(table: Table, view: any) => Scene} scene
 * @property {(table: Table, view: any, line: Line) => string} told Empty for a line that is not worth telling.
 * @property {(table: Table, view: any, outcome: Outcome) => string} ending
 * @property {(table: Table, view: any, event: KeyboardEvent) => void} [key]
 */

/**
 * A record being stepped through. The view at step `n` is the position after `n` events.
 * @typedef {object} Review
 * @property {Company} company
 * @property {Action[]} events
 * @property {any[]} views
 * @property {any} commentary
 * @property {number} step
 * @property {(step: number) => void} goTo
 */

/**
 * @typedef {object} ReviewScreens
 * @property {(review: Review) => {hero: Child, rest: Child}} scene
 * @property {(review: Review, event: Action) => string} caption
 */

export {};
