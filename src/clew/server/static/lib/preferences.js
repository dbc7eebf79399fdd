// How this browser likes Clew to look and sound.

import { keep, kept } from "./kept.js";

export const preferences = { theme: "auto", sound: false, plain: false, ...kept("preferences", {}) };

const dark = matchMedia("(prefers-color-scheme: dark)");

/** @param {Partial<typeof preferences>} changes */
export function prefer(changes) {
  keep("preferences", Object.assign(preferences, changes));
  applyTheme();
}

function applyTheme() {
  const { theme } = preferences;
  document.documentElement.dataset.theme = theme === "auto" ? (dark.matches ? "dark" : "light") : theme;
}

/** Whether things should simply appear where they belong. */
export const still = () =>
  matchMedia("(prefers-reduced-motion: reduce)").matches || document.body.matches(".plain");

dark.addEventListener("change", applyTheme);
applyTheme();
