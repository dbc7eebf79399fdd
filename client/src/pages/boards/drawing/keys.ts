// Drawing from the keyboard, and what a screen reader hears of it.

import { BOTTOM_DOOR, rowOf, topDoor } from "../../../games/enigma/board/squares";
import { t } from "../../../i18n/words";
import type { SetEditor } from "../set-editor";
import { columnOf, cut, draw, erase, joinedTo, squareAt, toggleDot, trackOf } from "./tracks";

const STEPS: Record<string, [up: number, across: number] | undefined> = {
  ArrowUp: [1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
};

/** Does what a key asks at the keyboard's square, and gives what to say of it. Null if it asks nothing. */
export function drawByKey(editor: SetEditor, event: KeyboardEvent): string | null {
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  const { cursor, tracks } = editor;
  const step = STEPS[event.key];
  if (step) {
    const next = squareAt(rowOf(cursor) + step[0], columnOf(cursor) + step[1], editor.set.rows);
    if (next && event.shiftKey) {
      const cutting = joinedTo(tracks, cursor).includes(next);
      const changed = cutting ? cut(tracks, cursor, next) : draw(tracks, [cursor, next]);
      if (!cutting && !joinedTo(changed, cursor).includes(next)) return t("boards.editor.no-rings");
      editor.setTracks(changed);
    }
    editor.cursor = next ?? cursor;
  } else if (event.key === " " || event.key === "Enter") editor.setTracks(toggleDot(tracks, cursor));
  else if (event.key === "Delete" || event.key === "Backspace") editor.setTracks(erase(tracks, cursor));
  else return null;
  return cursorInWords(editor);
}

export function cursorInWords({ cursor: square, tracks, set, index, checker }: SetEditor): string {
  const joined = joinedTo(tracks, square);
  const { hopeless = [], risky = [] } = checker.findings ?? {};
  return t("boards.editor.cursor", {
    square,
    door: square === BOTTOM_DOOR || square === topDoor(set.rows),
    track: joined.length > 0 ? "joined" : trackOf(tracks, square) ? "alone" : "blank",
    joined,
    mark: hopeless.includes(square) ? "hopeless" : risky[index]?.includes(square) ? "risky" : "none",
  });
}
