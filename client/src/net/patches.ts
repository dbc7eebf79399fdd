// After a move the server sends only what has changed of the view.

import type { Patch, TableView } from "./protocol";

const STORY_LENGTH = 16;

/** An object goes over an object or a list, key by key. Anything else replaces. The old value is untouched. */
export function overlaid<T>(old: T, patch: unknown): T {
  if (!old || typeof old !== "object" || (patch as object | null)?.constructor !== Object) return patch as T;
  const next = (Array.isArray(old) ? [...old] : { ...old }) as Record<string, unknown>;
  for (const [key, value] of Object.entries(patch as object)) next[key] = overlaid(next[key], value);
  return next as T;
}

/** A new view. What the patch leaves alone is shared with the old one. */
export function patched(view: TableView, { type: _, story = [], ...patch }: Patch): TableView {
  const next = overlaid(view, patch);
  if (!next.play || story.length === 0) return next;
  return { ...next, play: { ...next.play, story: [...next.play.story, ...story].slice(-STORY_LENGTH) } };
}
