// The shapes of Minotaur's view. Only the type checker reads this.

/** @import { GameView } from "../table/types.js" */

/**
 * @typedef {object} Plan
 * @property {number} width
 * @property {number} height
 * @property {string[][]} walls Each as the two squares that it parts, the southern or western first.
 * @property {string | null} start
 * @property {string | null} finish
 * @property {string[]} minotaurs
 */

/** @typedef {{code: string, message: string, squares: string[], steps: string[][]}} Problem */

/**
 * @typedef {object} Chart What an explorer has found out.
 * @property {string[]} thread
 * @property {Record<string, string>} seen
 * @property {string[]} minotaurs
 * @property {string[]} passed
 * @property {string | null} finish
 * @property {string} stage
 * @property {number} roll
 * @property {number} steps_left
 * @property {number} turns
 * @property {number} knockbacks
 */

/**
 * @typedef {object} Own
 * @property {"race" | "tally"} mode
 * @property {number} width
 * @property {number} height
 * @property {Record<string, any>} rules
 * @property {boolean[]} drawing
 * @property {number | null} turn
 * @property {Chart[]} maps
 * @property {(Plan | null)[]} keys
 * @property {string[][]} routes
 * @property {boolean} dealt
 * @typedef {GameView & Own} View
 */

export {};
