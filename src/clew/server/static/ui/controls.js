// Buttons, fields and forms, as every screen uses them.

import { h } from "../lib/dom.js";
import { doing } from "../lib/page.js";

/** @import { Child, Props } from "../lib/dom.js" */

/** @param {Child} label @param {(event: MouseEvent) => unknown} press @param {Props} [props] */
export const button = (label, press, props) =>
  h("button", { type: "button", onclick: doing(press), ...props }, label);

/** The button for what is to be done next. @type {typeof button} */
export const primary = (label, press, props) =>
  button(label, press, { class: "primary", "data-next": "", ...props });

/** A button that stays out of the way. @type {typeof button} */
export const quiet = (label, press, props) => button(label, press, { class: "quiet", ...props });

/** Things side by side, which wrap. @param {...Child} children */
export const row = (...children) => h("div.row", null, ...children);

/**
 * A row of choices, of which one is made.
 * @template T
 * @param {string} label @param {[T, Child][]} choices @param {T} chosen @param {((choice: T) => unknown) | null} choose
 */
export function segments(label, choices, chosen, choose) {
  return h(
    "div.segments",
    { role: "group", "aria-label": label },
    choices.map(([choice, text]) =>
      button(text, () => choose?.(choice), { "aria-pressed": choice === chosen, disabled: !choose }),
    ),
  );
}

/**
 * A drop-down list, or just what was chosen for someone who may not choose.
 * @template T
 * @param {string} label @param {[T, string][]} choices @param {T} chosen @param {((choice: T) => unknown) | null} choose
 */
export function select(label, choices, chosen, choose) {
  if (!choose) return h("span.chosen", null, choices.find(([choice]) => choice === chosen)?.[1]);
  return h(
    "select",
    {
      "aria-label": label,
      value: choices.findIndex(([choice]) => choice === chosen),
      onchange: doing((event) => choose(choices[event.target.value][0])),
    },
    choices.map(([, text], index) => h("option", { value: index }, text)),
  );
}

/** A control with its name beside it. @param {string} label @param {...Child} controls */
export const setting = (label, ...controls) => h("div.setting", null, h("span", null, label), ...controls);

/** A named drop-down list. @type {typeof select} */
export const choice = (label, ...rest) => setting(label, select(label, ...rest));

/** @param {string} label @param {boolean} on @param {((on: boolean) => unknown) | null} set */
export function toggle(label, on, set) {
  const onchange = doing((event) => set?.(event.target.checked));
  return h(
    "label.setting",
    null,
    label,
    h("input", { type: "checkbox", checked: on, disabled: !set, onchange }),
  );
}

/**
 * One line to type, and the button that sends it.
 * @param {string} label @param {string} verb @param {(text: string, field: HTMLInputElement) => unknown} send
 * @param {Props} [props] For the field.
 */
export function entry(label, verb, send, props) {
  const onsubmit = doing((/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (event.target).elements[0]);
    return send(field.value, field);
  });
  return h(
    "form.entry",
    { onsubmit, key: label },
    h("input", {
      "aria-label": label,
      placeholder: label,
      required: true,
      autocomplete: "off",
      dir: "auto",
      ...props,
    }),
    h("button.primary", null, verb),
  );
}

/** A button that asks for a file. @param {string} label @param {(file: File) => unknown} take */
export function filePicker(label, take) {
  const onchange = doing((event) => {
    const [file] = event.target.files;
    event.target.value = "";
    return file && take(file);
  });
  return h("label.button.file", null, label, h("input", { type: "file", onchange }));
}

/** A link that looks like a button. @param {string} label @param {string} href @param {Props} [props] */
export const link = (label, href, props) => h("a.button", { href, ...props }, label);

/** The whole numbers from one to another, as choices. @param {number} from @param {number} to @returns {[number, string][]} */
export const numbers = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, i) => [from + i, `${from + i}`]);

/** Settings or help that stay folded until they are wanted. @param {string} title @param {...Child} children */
export const folded = (title, ...children) =>
  h("details", { key: title }, h("summary", null, title), ...children);
