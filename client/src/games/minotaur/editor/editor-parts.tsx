// The editor in the three parts that a stage has: its board, its strip and its dock.

import "./editor.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n/words";
import { Button } from "../../../ui/controls/button";
import { openDialog } from "../../../ui/dialog";
import { centre, linePath, squaresPath } from "../sheet/geometry";
import { DrawingSheet } from "./drawing/drawing-sheet";
import { hintFor, Tools, Zoom } from "./drawing/tools";
import type { Editor, Keeper } from "./editor";
import { OtherMazes } from "./library/other-mazes";
import { Report, Verdict } from "./verdict";

interface PartProps {
  editor: Editor;
  keeper?: Keeper;
}

/** Whether there is room beside the sheet for what a phone keeps a tap away. */
const ROOMY = matchMedia("(min-aspect-ratio: 5/4) and (min-width: 900px) and (min-height: 680px)");
const roomy = signal(ROOMY.matches);
ROOMY.addEventListener("change", () => {
  roomy.value = ROOMY.matches;
});

/** The sheet, with each broken rule shown on it. While it is drawn, the maze is checked. */
export function EditorBoard({ editor: { pencil, checker, draft, rules } }: PartProps) {
  const { plan } = draft;
  const { problems } = checker;
  useEffect(() => checker.examine(plan), [checker, plan, rules.glint]);
  const atFault = problems.flatMap(({ squares }) => squares);
  const forced = problems.flatMap(({ steps }) => steps.map((step) => linePath(step, plan.height)));
  const guards = checker.measured ? (checker.rating?.guards ?? []) : [];
  const under = (
    <>
      <path class="at-fault" d={squaresPath(atFault, plan.height)} />
      <path class="forced" d={forced.join("")} />
    </>
  );
  return (
    <DrawingSheet pencil={pencil} under={under} next={!checker.legal}>
      {guards.map((square) => (
        <circle key={square} class="guard" r="5.3" transform={`translate(${centre(square, plan.height)})`} />
      ))}
    </DrawingSheet>
  );
}

export const EditorStrip = ({ editor, keeper }: PartProps) =>
  roomy.value ? (
    <div class="editor-side">
      <Report editor={editor} />
      <OtherMazes editor={editor} keeper={keeper} />
    </div>
  ) : (
    <Verdict editor={editor} />
  );

/** `heading` says what is being drawn, and the children take the maze away. */
export function EditorDock({
  editor,
  keeper,
  heading,
  badge,
  children,
}: PartProps & { heading: string; badge?: ComponentChildren; children: ComponentChildren }) {
  const { pencil, draft, working } = editor;
  const wanted = (["start", "finish"] as const).filter((end) => !draft.plan[end]);
  const openMore = () => openDialog(t("editor.more"), () => <OtherMazes editor={editor} keeper={keeper} />);
  return (
    <>
      <div class={`editor-heading ${pencil.camera.needed ? "with-zoom" : ""}`}>
        {badge}
        <div>
          <h2 class="one-line">{heading}</h2>
          <p class="note">{hintFor(pencil)}</p>
        </div>
        <Zoom pencil={pencil} />
      </div>
      <Tools pencil={pencil} tools={["wall", "start", "finish", "minotaur"]} wanted={wanted} />
      <div class="editor-actions">
        {!roomy.value && <Button icon="more" label={t("editor.more")} onPress={openMore} />}
        <Button onPress={() => editor.generate()}>
          {working.value === "generate" ? t("editor.generating") : t("editor.generate")}
        </Button>
        {children}
      </div>
    </>
  );
}
