// The drawing: everyone's editor against one clock, and then who is still at theirs.

import "./poster.css";
import { Figure } from "../../../../art/art";
import { t } from "../../../../i18n/words";
import { Stage } from "../../../../pages/table/play/stage";
import { TvStage } from "../../../../pages/tv/tv-stage";
import { Button } from "../../../../ui/button";
import { Drawing } from "../../editor/designing";
import { MazePicture } from "../../sheet/maze-picture";
import { Drawers } from "../parts/crowd";
import type { PartyTable } from "../table";

const stillDrawing = ({ play }: PartyTable) =>
  t("minotaur.heats.still-drawing", { drawing: play.drawing.filter(Boolean).length });

export function Draw({ table }: { table: PartyTable }) {
  const [action] = table.offers("design");
  const { own_maze: plan, take_back } = table.play;
  if (action) {
    const [heading, guide] = [t("minotaur.heats.draw-for-all"), t("minotaur.heats.teach.draw")];
    return <Drawing table={table} action={action} heading={heading} badge={null} guide={guide} />;
  }
  const board = plan ? (
    <div class="handed-in">
      <MazePicture plan={plan} labels label={t("editor.waiting.your-maze")} />
    </div>
  ) : (
    <Drawers table={table} />
  );
  return (
    <Stage
      table={table}
      class="designing heats"
      board={board}
      strip={plan && <Drawers table={table} brief />}
    >
      <h2>{plan ? t("editor.waiting.handed-in") : t("editor.waiting.being-drawn")}</h2>
      <p>{stillDrawing(table)}</p>
      {take_back && (
        <Button icon="undo" onPress={() => table.act(take_back)}>
          {t("editor.waiting.take-back")}
        </Button>
      )}
    </Stage>
  );
}

export function DrawTv({ table }: { table: PartyTable }) {
  return (
    <TvStage table={table} class="heats" boards={<Drawers table={table} />}>
      <div class="heat-poster">
        <h2>{t("minotaur.heats.draw")}</h2>
        <p>{t("minotaur.heats.teach.draw-tv")}</p>
        <div class="heat-poster-art">
          <Figure name="minotaur" />
        </div>
      </div>
      <p class="lead">{stillDrawing(table)}</p>
    </TvStage>
  );
}
