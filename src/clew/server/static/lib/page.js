// The page as a function of what is known, drawn again whenever that changes.

import { plainly } from "../words/common.js";
import { h, patch } from "./dom.js";

/** @import { Child } from "./dom.js" */

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const TOAST_MS = 5000;

/** @type {() => Child} */
let draw = () => null;
let due = false;
let toastText = "";
let toastTimer = 0;

/** Shows a page. @param {() => Child} page */
export function show(page) {
  draw = page;
  redraw();
}

/** Draws the page again, once, after the current event has been handled. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const focused = document.activeElement;
    patch(root, h("div", null, draw(), toastText && h("p.toast", { role: "alert" }, toastText)).children);
    if (focused && !focused.isConnected) keepFocus();
  });
}

/** When the focused control has gone, the keyboard carries on from whatever is to be done next. */
function keepFocus() {
  const next = root.querySelector("[data-next]") ?? root.querySelector("main");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** Shows a message for a moment. @param {string} message */
export function toast(message) {
  toastText = plainly(message);
  clearTimeout(toastTimer);
  if (message) toastTimer = setTimeout(() => toast(""), TOAST_MS);
  redraw();
}

/** Has a screen reader say something, once. @param {string} message */
export function announce(message) {
  const log = /** @type {HTMLElement} */ (document.getElementById("announcements"));
  log.append(Object.assign(document.createElement("p"), { textContent: message }));
  if (log.children.length > 20) log.firstElementChild?.remove();
}

/**
 * A listener that does something and then draws the page again. If it fails, the player is told why.
 * @template {any[]} Arguments
 * @param {(...given: Arguments) => unknown} change
 * @returns {(...given: Arguments) => Promise<void>}
 */
export function doing(change) {
  return async (...given) => {
    try {
      const result = change(...given);
      redraw();
      await result;
    } catch (error) {
      toast(error instanceof Error ? error.message : String(error));
    }
    redraw();
  };
}
