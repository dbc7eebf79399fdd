// The shapes of Enigma's view. Only the type checker reads this.

/** @import { Action, GameView } from "../table/types.js" */

/**
 * @typedef {{name?: string, colour?: string, tracks: string[]}} Board
 * @typedef {{square: string, board: number, goal: string}} Piece
 * @typedef {{answer: string, also: string[], clues: string[]}} Solution
 */

/**
 * @typedef {object} Riddle
 * @property {string} question
 * @property {number | null} reader
 * @property {"guess" | "verdict" | "claim"} waits_for
 * @property {boolean} clue_owed
 * @property {string | null} clue
 * @property {string | null} guess
 * @property {Solution | null} solution
 * @property {Action | null} aside
 * @property {Action | null} heard
 * @property {boolean} guessed_aside
 */

/**
 * @typedef {object} Own
 * @property {number} rows
 * @property {Board[]} boards
 * @property {Piece[]} pieces
 * @property {number} turn
 * @property {"choose" | "riddle" | "swap" | "roll" | "move"} stage
 * @property {boolean} clued
 * @property {number} roll
 * @property {boolean} hints
 * @property {([right: number, tried: number] | null)[]} side_scores
 * @property {Riddle | null} riddle
 * @typedef {GameView & Own} View
 */

export {};
