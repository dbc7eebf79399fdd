// A choice of Enigma's in words, for hints and reviews.

import { words } from "../words/enigma.js";
import { boardName } from "./board.js";

/** @import { View } from "./types.js" */

/** An action's value as a player knows it: a board by its name. @param {View} view @param {{verb: string, value?: any}} action */
export const named = (view, { verb, value }) =>
  verb === "swap" ? boardName(view.boards, Number(value)) : value;

/** @param {View} view @param {{verb: string, value?: any}} action */
export const worded = (view, action) => words.choices[action.verb](named(view, action));
