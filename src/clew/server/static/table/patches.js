// After a move the server sends only what has changed of the view.

import { overlaid } from "../lib/overlaid.js";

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
