// One modal dialog at a time, drawn with the page so that it stays up to date.

import { h } from "../lib/dom.js";
import { doing, redraw } from "../lib/page.js";
import { words } from "../words/common.js";
import { button, primary, quiet, row } from "./controls.js";

/** @import { Child } from "../lib/dom.js" */

/** @type {{title: string, content: () => Child} | null} */
let current = null;

// Back closes a dialog. If that was closed already, its step in the history is passed over.
addEventListener("popstate", ({ state }) => {
  if (current) closeDialog();
  else if (state !== "dialog") history.back();
});

/** @param {string} title @param {() => Child} content */
export function openDialog(title, content) {
  current = { title, content };
  if (history.state !== "dialog") history.pushState("dialog", "");
  redraw();
}

export function closeDialog() {
  current = null;
  document.querySelector("dialog")?.close();
  redraw();
}

/** Asks before something that cannot be undone. @param {string} verb @param {string} warning @param {() => unknown} act */
export function confirm(verb, warning, act) {
  const agree = () => {
    closeDialog();
    return act();
  };
  openDialog(verb, () => [
    h("p", null, warning),
    row(primary(verb, agree), button(words.cancel, closeDialog)),
  ]);
}

/** The open dialog, if there is one. */
export function dialog() {
  if (!current) return null;
  return h(
    "dialog",
    {
      key: current.title,
      "aria-label": current.title,
      oncancel: doing(closeDialog),
      onclick: doing((event) => event.target === event.currentTarget && closeDialog()),
      drawn: (/** @type {HTMLDialogElement} */ element) => element.open || element.showModal(),
    },
    h(
      "div.stack",
      null,
      h(
        "div.spread",
        null,
        h("h2", null, current.title),
        quiet("✕", closeDialog, { "aria-label": words.close }),
      ),
      current.content(),
    ),
  );
}
