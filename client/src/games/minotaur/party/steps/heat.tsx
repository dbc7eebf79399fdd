// A heat: a runner's own map and compass, the designer's whole maze, and for everyone who is still inside.

import "./poster.css";
import { Figure } from "../../../../art/art";
import { t } from "../../../../i18n/words";
import { Stage } from "../../../../pages/table/play/stage";
import { TvStage } from "../../../../pages/tv/tv-stage";
import { underWay } from "../../ways";
import { ChallengeOffer } from "../parts/challenge";
import { Runners } from "../parts/crowd";
import { HeatHeading } from "../parts/heading";
import { Ranking } from "../parts/ranking";
import { Threads } from "../parts/threads";
import { finishersOf, type PartyTable } from "../table";
import { heatInWords } from "../words";
import { Running } from "./running";

export function Heat({ table }: { table: PartyTable }) {
  const { seat, maps, maze, actions } = table.play;
  const map = seat === null ? null : maps[seat];
  if (seat !== null && map && underWay(map) && actions.length > 0)
    return <Running table={table} seat={seat} />;
  const ended =
    map &&
    !underWay(map) &&
    t("minotaur.heats.run-ended", { how: map.stage.replace(/-/g, "_"), turns: map.turns });
  return (
    <Stage
      table={table}
      class="heats"
      board={
        maze ? (
          <Threads table={table} plan={maze} ways={maps.map((each) => each?.thread)} />
        ) : (
          <Runners table={table} />
        )
      }
      strip={maze && <Runners table={table} brief />}
    >
      {ended ? <h2>{ended}</h2> : <HeatHeading table={table} />}
      <p>{maze ? t("minotaur.heats.teach.designer") : heatInWords(table)}</p>
      <ChallengeOffer table={table} />
    </Stage>
  );
}

export function HeatTv({ table }: { table: PartyTable }) {
  const finishers = finishersOf(table).map(({ seat }) => seat);
  const turns = (seat: number) => t("minotaur.heats.turns", { turns: table.play.runners[seat]?.turns ?? 0 });
  return (
    <TvStage table={table} class="heats" boards={<Runners table={table} />}>
      <HeatHeading table={table} />
      <p class="lead">{heatInWords(table)}</p>
      {finishers.length === 0 ? (
        <div class="heat-poster card-face">
          <p>{t("minotaur.heats.teach.heat-tv")}</p>
          <div class="heat-poster-art">
            <Figure name="minotaur" />
          </div>
        </div>
      ) : (
        <Ranking table={table} order={finishers} cells={(seat) => [null, <b key="turns">{turns(seat)}</b>]} />
      )}
    </TvStage>
  );
}
