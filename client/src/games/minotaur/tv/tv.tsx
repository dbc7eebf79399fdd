// Minotaur for a room: each map as far as it has been explored, or who is still drawing.

import "./tv.css";
import type { ComponentChildren } from "preact";
import { Figure, Icon } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import { TvStage } from "../../../pages/tv/tv-stage";
import { Lair } from "../moments/fight";
import { Steps, TurnCount } from "../play/dock/docks";
import { Knockbacks } from "../play/dock/knockbacks";
import { RunPicture } from "../play/map/run-picture";
import { Dots } from "../sheet/marks";
import { Sheet } from "../sheet/sheet";
import type { MinotaurTable } from "../table";
import { underWay } from "../ways";
import { standingOf } from "../words";

/** The most squares a side that can be read from a sofa. */
const SPAN = 17;

interface SeatProps {
  table: MinotaurTable;
  seat: number;
}

export function Tv({ table }: { table: MinotaurTable }) {
  const { maps, turn } = table.play;
  const Panel = maps.length > 0 ? Run : Designer;
  const headline =
    maps.length === 0
      ? t("minotaur.tv.drawing")
      : turn === null
        ? t(maps.length > 1 ? "minotaur.tv.tally" : "minotaur.rules.alone")
        : t("minotaur.tv.race");
  const panels = table.lineup.map((_, seat) => <Panel key={seat} table={table} seat={seat} />);
  return (
    <TvStage table={table} class="minotaur-tv" boards={<div class="tv-runs">{panels}</div>}>
      <p>{headline}</p>
    </TvStage>
  );
}

function Frame({
  table,
  seat,
  active,
  beside,
  children,
}: SeatProps & { active: boolean; beside: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class={`tv-run ${active ? "active" : ""}`}>
      <header>
        <Creature name={table.creature(seat)} />
        <h2 class="one-line" dir="auto">
          {table.name(seat)}
        </h2>
        {table.play.maps.length > 0 && <Knockbacks table={table} seat={seat} />}
      </header>
      <div class="tv-run-map">{children}</div>
      {beside && <div class="tv-run-state">{beside}</div>}
    </section>
  );
}

function Run({ table, seat }: SeatProps) {
  const map = table.play.maps[seat];
  const active = underWay(map) && (table.play.turn ?? seat) === seat;
  const beside = (
    <>
      <p class="tv-run-turn">
        {underWay(map) ? <TurnCount table={table} seat={seat} /> : standingOf(table, seat)}
      </p>
      {map.stage === "step" && <Steps table={table} seat={seat} />}
      {map.stage === "roll" && active && <p class="lead">{t("minotaur.tv.to-roll")}</p>}
      {map.stage === "fight" && <p class="lead">{t("minotaur.tv.needs-a-one")}</p>}
      {map.stage === "finished" && <Figure name="treasure" />}
    </>
  );
  return (
    <Frame table={table} seat={seat} active={active} beside={beside}>
      <RunPicture table={table} seat={seat} span={SPAN} labels />
      {map.stage === "fight" && <Lair title={t("minotaur.fight.title")} />}
    </Frame>
  );
}

/** The sheet stays blank, since the maze is a secret. */
function Designer({ table, seat }: SeatProps) {
  const drawing = table.play.drawing[seat];
  return (
    <Frame table={table} seat={seat} active={drawing} beside={null}>
      <Sheet size={table.play}>
        <Dots size={table.play} />
      </Sheet>
      <div class={`tv-secret ${drawing ? "drawing" : ""}`}>
        {drawing ? <Icon name="pencil" /> : <Figure name="minotaur-token" />}
        <p class="lead">{t(drawing ? "minotaur.tv.plotting" : "minotaur.tv.handed-in")}</p>
      </div>
    </Frame>
  );
}
