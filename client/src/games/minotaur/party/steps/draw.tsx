// The drawing: everyone's editor against one clock, and then who is still at theirs.

import "./poster.css";
import { Figure } from "../../../../art/art";
import { t } from "../../../../i18n/words";
import { TvStage } from "../../../../pages/tv/tv-stage";
import { Drawing } from "../../editor/designing";
import { WaitingStage } from "../../editor/table/waiting";
import { Drawers } from "../parts/crowd";
import type { PartyTable } from "../table";

const stillDrawing = ({ play }: PartyTable) =>
  t("minotaur.heats.still-drawing", { drawing: play.drawing.filter(Boolean).length });

export function Draw({ table }: { table: PartyTable }) {
  const [action] = table.offers("design");

  if (action) {
    const [heading, guide] = [t("minotaur.heats.draw-for-all"), t("minotaur.heats.teach.draw")];
    return <Drawing table={table} action={action} heading={heading} badge={null} guide={guide} />;
  }
  return (
    <WaitingStage
      table={table}
      plan={table.play.own_maze}
      board={<Drawers table={table} />}
      strip={<Drawers table={table} brief />}
      line={stillDrawing(table)}
    />
  );
}

export function DrawTv({ table }: { table: PartyTable }) {
  return (
    <TvStage table={table} class="heats" boards={<Drawers table={table} />}>
      <div class="heat-poster card-face">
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
