// The sheet that a pencil draws on. It fills its box.

import "./drawing.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../../i18n/words";
import { undoByKey } from "../../../../ui/drafts/draft-history";
import { listen } from "../../../../ui/input/listen";
import { squaresPath, UNIT } from "../../sheet/geometry";
import { MazePicture } from "../../sheet/maze-picture";
import { Fingers } from "./fingers";
import { cursorInWords, drawByKey } from "./keys";
import type { Pencil } from "./pencil";

interface DrawingSheetProps {
  pencil: Pencil;
  /** Focus goes here when the keyboard has lost its place. */
  next?: boolean;
  /** Drawn on the floor, under the walls. Children are drawn over everything. */
  under?: ComponentChildren;
  children?: ComponentChildren;
}

export function DrawingSheet({ pencil, next, under, children }: DrawingSheetProps) {
  const { draft } = pencil;
  const fingers = useMemo(() => new Fingers(pencil), [pencil]);
  // It has a live region of its own, so that no word of a secret maze outlasts the sheet.
  const [spoken, speak] = useState("");
  const [byKeyboard, setByKeyboard] = useState(false);
  const onKey = (event: KeyboardEvent) => {
    if (!drawByKey(pencil, event)) return;
    event.preventDefault();
    event.stopPropagation();
    speak(cursorInWords(pencil));
  };
  useEffect(() => {
    const anyKey = (event: KeyboardEvent) => {
      setByKeyboard(true);
      if (!undoByKey(draft, event)) return;
      event.preventDefault();
      speak(cursorInWords(pencil));
    };
    return listen(["keydown"], anyKey, true);
  }, [pencil]);
  useEffect(() => {
    draft.catchUp();
    return listen(["storage", "pageshow"], draft.catchUp);
  }, [pencil]);
  return (
    <div
      class={`drawing-sheet with-${pencil.tool}`}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: It is drawn on from the keyboard.
      tabIndex={0}
      aria-label={t("editor.sheet")}
      data-next={next || undefined}
      onPointerDown={(event) => {
        setByKeyboard(false);
        fingers.press(event);
      }}
      onPointerMove={fingers.drag}
      onPointerUp={fingers.lift}
      onPointerCancel={fingers.lift}
      onWheel={fingers.wheel}
      onKeyDown={onKey}
    >
      <MazePicture plan={draft.plan} dots labels sight={pencil.camera.sight} under={under}>
        {children}
        {byKeyboard && <path class="cursor" d={squaresPath([pencil.cursor], draft.plan.height)} />}
        {pencil.tool === "wall" && <Nib fingers={fingers} />}
      </MazePicture>
      <span class="unseen" aria-live="polite">
        {spoken}
      </span>
    </div>
  );
}

/** The dot that a drag has reached, and a thread from there to the finger. */
function Nib({ fingers }: { fingers: Fingers }) {
  const stroke = fingers.stroke.value;
  if (!stroke) return null;
  const [dot, at] = [stroke.dot, stroke.at].map(([x, y]) => [x * UNIT, y * UNIT]);
  return (
    <g class={`nib ${stroke.draws === false ? "erasing" : ""}`}>
      <path d={`M${dot}L${at}`} />
      <circle cx={dot[0]} cy={dot[1]} r="1.7" />
    </g>
  );
}
