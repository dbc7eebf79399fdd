// A runner's own part in a heat: the classic map, compass and fight, with the others' turns in a strip.

import { t } from "../../../../i18n/words";
import { FightDock, WalkDock } from "../../play/dock/docks";
import { OwnMapTools, usePencils } from "../../play/map/own-map";
import { questionsFor } from "../../play/read-out";
import { isInLair, RunStage } from "../../play/run-stage";
import { useSpokenPrompt } from "../../play/use-spoken-prompt";
import { useWalker } from "../../play/walking/use-walker";
import { Runners } from "../parts/crowd";
import { asRun, type PartyTable, runnersOf } from "../table";
import { heatInWords, runnerInWords } from "../words";

/** For so many turns, a line says what to do. */
const TAUGHT_TURNS = 2;

export function Running({ table, seat }: { table: PartyTable; seat: number }) {
  const run = asRun(table);
  const { stage, turns } = run.play.maps[seat];
  const walker = useWalker(run, seat, true);
  const pencil = usePencils(run)[seat];
  useSpokenPrompt(run, seat, walker.going.value);

  const standings = () =>
    [heatInWords(table), ...runnersOf(table).map((each) => runnerInWords(table.name(each.seat), each))].join(
      " ",
    );
  return (
    <RunStage
      table={run}
      seat={seat}
      pencil={pencil}
      walker={walker}
      strip={pencil ? <OwnMapTools pencil={pencil} /> : <Runners table={table} brief />}
      guide={turns <= TAUGHT_TURNS && !isInLair(run) ? t("minotaur.heats.teach.run") : undefined}
      questions={questionsFor(run, seat, standings)}
    >
      {stage === "fight" ? (
        <FightDock table={run} seat={seat} walker={walker} />
      ) : (
        <WalkDock table={run} seat={seat} walker={walker} ready />
      )}
    </RunStage>
  );
}
