// After a heat: the maze is uncovered, all the threads run through it together, and then the points come.

import { useMemo } from "preact/hooks";
import { Figure, Icon } from "../../../../art/art";
import { number } from "../../../../i18n/formats";
import { t } from "../../../../i18n/words";
import { Stage } from "../../../../pages/table/play/stage";
import { TvStage } from "../../../../pages/tv/tv-stage";
import { Darkness } from "../../ending/ending";
import { Knocks } from "../parts/crowd";
import { HeatHeading } from "../parts/heading";
import { type Playback, usePlayback } from "../parts/playback";
import { Ranking } from "../parts/ranking";
import { Threads } from "../parts/threads";
import { byPlace, designerOf, finishersOf, type PartyTable, runnersOf } from "../table";
import { scoreInWords } from "../words";

interface PartProps {
  table: PartyTable;
  playback: Playback;
}

export function Replay({ table }: { table: PartyTable }) {
  const parts = { table, playback: usePlayback(table) };
  const { seat } = table.play;
  const scored = parts.playback.scored && seat !== null;
  return (
    <Stage
      table={table}
      class="heats replaying"
      board={<Uncovered {...parts} />}
      strip={<Results {...parts} />}
    >
      <h2>{scored ? scoreInWords(table, seat) : headline(parts)}</h2>
      <p>{teaching(parts)}</p>
    </Stage>
  );
}

export function ReplayTv({ table }: { table: PartyTable }) {
  const parts = { table, playback: usePlayback(table) };
  return (
    <TvStage table={table} class="heats replaying" boards={<Uncovered {...parts} />}>
      <HeatHeading table={table} />
      <p class="lead">{headline(parts)}</p>
      <Results {...parts} />
      <p class="note">{teaching(parts)}</p>
    </TvStage>
  );
}

const headline = ({ playback: { scored, frame } }: PartProps) =>
  scored ? t("minotaur.heats.the-points") : t("minotaur.heats.replay-turn", { turn: frame.turn });

function teaching({ table, playback }: PartProps): string {
  if (!playback.scored) return t("minotaur.heats.teach.replay");
  if (finishersOf(table).length === 0) return t("minotaur.heats.teach.no-points");
  if (runnersOf(table).length === 1) return t("minotaur.heats.rules.duel");
  return t("minotaur.heats.teach.points", { dealt: table.play.dealt });
}

function Uncovered({ table, playback: { plan, ways, frame, frameMs, scored, route } }: PartProps) {
  const darkness = useMemo(() => <Darkness plan={plan} />, []);
  return (
    <div style={{ "--frame": `${Math.round(Math.min(frameMs, 300))}ms` }}>
      <Threads
        table={table}
        plan={plan}
        ways={ways}
        thrown={scored ? [] : frame.thrown}
        route={scored ? route : undefined}
      >
        {darkness}
      </Threads>
      {scored && (
        <p class="heat-key">
          <span class="key-shortest">{t("minotaur.end.shortest", { steps: route.length - 1 })}</span>
        </p>
      )}
    </div>
  );
}

/** The runners as they arrive, and then everyone by their points. */
function Results({ table, playback: { arrived, knocked, scored, frame } }: PartProps) {
  const { places, points, replay, runners } = table.play;
  const designer = designerOf(table);
  const home = finishersOf(table).flatMap(({ seat }) => (arrived.includes(seat) ? [seat] : []));
  const order = new Set([...home, ...runnersOf(table).map(({ seat }) => seat), ...byPlace(table)]);
  const maker = <Icon name="pencil" />;
  const progress = (seat: number) => {
    const turns = runners[seat]?.turns ?? 0;
    if (seat === designer) return maker;
    const out = runners[seat]?.state === "unfinished" && frame.turn >= turns;
    return (
      <>
        <Knocks count={knocked.filter((each) => each === seat).length} />
        {out && <Icon name="cross" />}
        {home.includes(seat) && <Figure name="treasure" />}
        {home.includes(seat) && <b>{t("minotaur.heats.turns", { turns })}</b>}
      </>
    );
  };
  const score = (seat: number) => (
    <>
      {seat === designer && maker}
      <span class="ranking-gain">{t("minotaur.heats.gain", { points: replay?.points[seat] ?? 0 })}</span>
      <b>{number(points[seat])}</b>
    </>
  );
  return (
    <Ranking
      table={table}
      order={scored ? byPlace(table) : [...order]}
      cells={(seat) => (scored ? [number(places[seat]), score(seat)] : [null, progress(seat)])}
    />
  );
}
