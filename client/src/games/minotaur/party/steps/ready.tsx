// Before each heat: whose maze it is.

import "./poster.css";
import { Figure, Meander } from "../../../../art/art";
import { Creature } from "../../../../art/creature";
import { number } from "../../../../i18n/formats";
import { t } from "../../../../i18n/words";
import { Stage } from "../../../../pages/table/play/stage";
import { TvStage } from "../../../../pages/tv/tv-stage";
import { leftOut } from "../parts/challenge";
import { Ranking } from "../parts/ranking";
import { byPlace, designerOf, type PartyTable } from "../table";
import { heatNumber, whoseMaze } from "../words";

export function Ready({ table }: { table: PartyTable }) {
  const { seat, heat, own_source: source } = table.play;
  const designs = seat !== null && seat === designerOf(table);
  const finishedForYou = seat !== null && source && source !== "handed-in";
  const note = leftOut(table)
    ? t("minotaur.heats.challenge.left-out")
    : finishedForYou && t("minotaur.told.designed", { ...table.who(seat), source });
  return (
    <Stage
      table={table}
      class="heats"
      board={<Poster table={table} />}
      guide={(heat === 1 && note) || undefined}
    >
      <p class="lead">
        {designs ? t("minotaur.heats.teach.ready-designer") : t("minotaur.heats.teach.ready")}
      </p>
    </Stage>
  );
}

export function ReadyTv({ table }: { table: PartyTable }) {
  const { heat, places, points } = table.play;
  return (
    <TvStage table={table} class="heats" boards={<Poster table={table} />}>
      <p class="lead">{t("minotaur.heats.teach.ready")}</p>
      {heat === 1 ? (
        <p>{t("minotaur.heats.rules.dice")}</p>
      ) : (
        <Ranking
          table={table}
          order={byPlace(table)}
          cells={(seat) => [number(places[seat]), <b key="points">{number(points[seat])}</b>]}
        />
      )}
    </TvStage>
  );
}

function Poster({ table }: { table: PartyTable }) {
  const designer = designerOf(table);
  return (
    <div class="heat-poster card-face large">
      <div class="rays" />
      <Meander />
      <p>{heatNumber(table)}</p>
      <h2>{whoseMaze(table)}</h2>
      <div class="heat-poster-art">
        <Figure name="minotaur" />
        {designer !== null && <Creature name={table.creature(designer)} />}
      </div>
    </div>
  );
}
