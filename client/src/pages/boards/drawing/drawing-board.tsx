// The board that is being drawn on, by finger, mouse or keyboard.

import { useEffect, useRef, useState } from "preact/hooks";
import { boardName } from "../../../games/enigma/board/paint";
import { centre, pointOnBoard, UNIT } from "../../../games/enigma/board/squares";
import { t } from "../../../i18n/words";
import type { Board } from "../../../net/protocol";
import { announce } from "../../../ui/announce";
import { undoByKey } from "../../../ui/drafts/draft-history";
import { listen } from "../../../ui/input/listen";
import { type SetEditor, withTracks } from "../set-editor";
import { cursorInWords, drawByKey } from "./keys";
import { MarkedBoard } from "./marked-board";
import { Stroke } from "./strokes";

export function DrawingBoard({ editor }: { editor: SetEditor }) {
  const { set, index, draft } = editor;
  const held = useRef<{ pointer: number; stroke: Stroke } | null>(null);
  // A stroke is only shown until it is lifted, so that it is stored, checked and undone as one change.
  const [inStroke, setInStroke] = useState<Board | null>(null);
  const [byKeyboard, setByKeyboard] = useState(false);
  const press = (event: PointerEvent) => {
    if (held.current || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const stroke = new Stroke(editor.tool, editor.tracks, set.rows, pointOnBoard(event));
    held.current = { pointer: event.pointerId, stroke };
    setByKeyboard(false);
  };
  const drag = (event: PointerEvent) => {
    if (held.current?.pointer !== event.pointerId) return;
    held.current.stroke.moveTo(pointOnBoard(event));
    setInStroke(withTracks(editor.board, held.current.stroke.tracks));
  };
  const lift = (event: PointerEvent) => {
    if (held.current?.pointer !== event.pointerId) return;
    if (event.type === "pointerup") editor.setTracks(held.current.stroke.finished());
    held.current = null;
    setInStroke(null);
  };
  const onKey = (event: KeyboardEvent) => {
    const said = drawByKey(editor, event);
    if (said === null) return;
    event.preventDefault();
    announce(said);
  };
  useEffect(() => {
    const anyKey = (event: KeyboardEvent) => {
      setByKeyboard(true);
      if (event.target instanceof Element && event.target.matches("input[type=text]")) return;
      if (!undoByKey(draft, event)) return;
      event.preventDefault();
      announce(cursorInWords(editor));
    };
    return listen(["keydown"], anyKey, true);
  }, [editor]);
  const [x, y] = centre(editor.cursor, set.rows).map((middle) => middle - UNIT / 2);
  return (
    <div
      class="drawing-board"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: It is drawn on from the keyboard.
      tabIndex={0}
      aria-label={boardName(set.boards, index)}
      aria-describedby="board-keys"
      data-next
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={lift}
      onPointerCancel={lift}
      onKeyDown={onKey}
    >
      <MarkedBoard
        large
        board={inStroke ?? editor.board}
        index={index}
        rows={set.rows}
        findings={editor.checker.findings}
      >
        {byKeyboard && <rect class="board-cursor" x={x} y={y} width={UNIT} height={UNIT} rx="2" />}
      </MarkedBoard>
    </div>
  );
}

export const KeysHelp = () => (
  <p id="board-keys" class="note board-keys">
    {t("boards.editor.keys")}
  </p>
);
