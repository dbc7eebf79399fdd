// Text to be copied. `navigator.clipboard` does not exist over plain HTTP, where the older way still works.

import { h } from "../lib/dom.js";
import { toast } from "../lib/page.js";
import { words } from "../words/common.js";
import { button } from "./controls.js";

/** @param {string} label @param {string} text @param {string} verb */
export const copyable = (label, text, verb) =>
  h("div.entry", null, h("input", { "aria-label": label, readonly: true, value: text }), button(verb, copy));

/** @param {MouseEvent} event */
async function copy(event) {
  const field = /** @type {HTMLInputElement} */ (
    /** @type {Element} */ (event.currentTarget).previousElementSibling
  );
  field.select();
  const written = navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const copied = (written && (await written)) || document.execCommand("copy");
  toast(copied ? words.copied : words.copyByHand);
}
