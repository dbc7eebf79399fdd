// The games by name. A game's screens are loaded when a table plays it.

/** @import { GameScreens, ReviewScreens } from "./table/types.js" */

/** @type {Record<string, () => Promise<{default: GameScreens}>>} */
export const games = {
  enigma: () => import("./enigma/screens.js"),
  minotaur: () => import("./minotaur/screens.js"),
};

/** @type {Record<string, () => Promise<{default: ReviewScreens}>>} */
export const reviews = {
  enigma: () => import("./enigma/review.js"),
  minotaur: () => import("./minotaur/review.js"),
};
