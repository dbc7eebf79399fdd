// Asking a player's name, which this browser then remembers.

import { keep, kept } from "../lib/kept.js";
import { words } from "../words/common.js";
import { entry } from "./controls.js";
import { closeDialog } from "./dialog.js";

/** @param {string} verb @param {(name: string) => Promise<boolean>} send @param {boolean} [focused] */
export function nameForm(verb, send, focused = true) {
  const give = async (/** @type {string} */ name) => {
    if (!(await send(name))) return;
    keep("name", name);
    closeDialog();
  };
  const drawn = (/** @type {HTMLElement} */ field, /** @type {boolean} */ first) =>
    first && focused && field.focus();
  return entry(words.yourName, verb, give, {
    value: kept("name", ""),
    maxlength: 20,
    autocomplete: "nickname",
    drawn,
  });
}
