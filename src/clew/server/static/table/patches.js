// After a move the server sends only what has changed of the view.

/** @import { Line, TableView } from "./types.js" */

const STORY_LENGTH = 16;

/**
 * A new view. What the patch leaves alone is shared with the old one.
 * @param {TableView} view @param {{story?: Line[]}} patch @returns {TableView}
 */
export function patched(view, { story = [], ...patch }) {
  const next = overlaid(view, patch);
  next.play.story = [...next.play.story, ...story].slice(-STORY_LENGTH);
  return next;
}

/** An object goes over an object or a list, key by key. Anything else replaces. @param {any} old @param {any} patch @returns {any} */
function overlaid(old, patch) {
  if (!old || typeof old !== "object" || patch?.constructor !== Object) return patch;
  const next = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, value] of Object.entries(patch)) next[key] = overlaid(old[key], value);
  return next;
}
