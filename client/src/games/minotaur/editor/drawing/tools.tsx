// The pencil's tools with undo and redo, and the controls of a sheet too large to draw on whole.

import "./drawing.css";
import { Figure, Icon } from "../../../../art/art";
import { t } from "../../../../i18n/words";
import { Button } from "../../../../ui/controls/button";
import { UndoRedo } from "../../../../ui/drafts/undo-redo";
import type { Pencil, Tool } from "./pencil";

const FIGURES = { start: "clew", finish: "treasure", minotaur: "minotaur-token" };
const ZOOM_STEP = 1.7;

interface ToolsProps {
  pencil: Pencil;
  tools: Exclude<Tool, "move">[];
  /** Those that still have to be used. */
  wanted?: Tool[];
}

export function Tools({ pencil, tools, wanted = [] }: ToolsProps) {
  const { draft } = pencil;
  return (
    <div role="group" class="pencil-tools" aria-label={t("editor.tools")}>
      {tools.map((tool) => (
        <Button
          key={tool}
          look="quiet"
          class={`tool ${wanted.includes(tool) ? "wanted" : ""}`}
          pressed={pencil.tool === tool}
          onPress={() => pencil.choose(tool)}
        >
          {tool === "wall" ? <Icon name="pencil" /> : <Figure name={FIGURES[tool]} />}
          <span>{t(`editor.tool.${tool}`)}</span>
        </Button>
      ))}
      <UndoRedo draft={draft} />
    </div>
  );
}

export function Zoom({ pencil }: { pencil: Pencil }) {
  const { camera, tool } = pencil;
  if (!camera.needed) return null;
  return (
    <div class="pencil-zoom">
      <Button
        look="quiet"
        icon="move"
        label={t("editor.tool.move")}
        pressed={tool === "move"}
        onPress={() => pencil.choose(tool === "move" ? "wall" : "move")}
      />
      <Button
        look="quiet"
        icon="minus"
        label={t("editor.zoom-out")}
        repeats
        onPress={() => camera.zoomBy(1 / ZOOM_STEP)}
      />
      <Button
        look="quiet"
        icon="plus"
        label={t("editor.zoom-in")}
        repeats
        onPress={() => camera.zoomBy(ZOOM_STEP)}
      />
    </div>
  );
}

/** One line on how to use the chosen tool. */
export const hintFor = ({ tool, camera }: Pencil): string =>
  tool === "wall" && camera.needed && camera.showsAll ? t("editor.hint.zoom") : t(`editor.hint.${tool}`);
