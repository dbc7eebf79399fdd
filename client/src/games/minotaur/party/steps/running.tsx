// A runner's own part in a heat: the classic map, compass and fight, with the others' turns in a strip.

import { t } from "../../../../i18n/words";
import { Stage } from "../../../../pages/table/play/stage";
import { theme } from "../../../../themes/preferences";
import { Lair } from "../../moments/fight";
import { FightDock, WalkDock } from "../../play/docks";
import { MapBoard } from "../../play/map-board";
import { OwnMap, OwnMapTools, usePencils } from "../../play/own-map";
import { questionsFor } from "../../play/read-out";
import { useSpokenPrompt } from "../../play/use-spoken-prompt";
import { useWalker } from "../../play/use-walker";
import { Runners } from "../parts/crowd";
import { asRun, type PartyTable, runnersOf } from "../table";
import { heatInWords, runnerInWords } from "../told";

/** For so many turns, a line says what to do. */
const TAUGHT_TURNS = 2;

export function Running({ table, seat }: { table: PartyTable; seat: number }) {
  const run = asRun(table);
  const { stage, turns } = run.play.maps[seat];
  const walker = useWalker(run, seat, true);
  const pencil = usePencils(run)[seat];
  useSpokenPrompt(run, seat, walker.going.value);

  const inLair = stage === "fight" && theme.value !== "notebook";
  const standings = () =>
    [heatInWords(table), ...runnersOf(table).map((each) => runnerInWords(table.name(each.seat), each))].join(
      " ",
    );
  return (
    <Stage
      table={table}
      class={`exploring ${inLair ? "in-lair" : ""}`}
      board={
        <>
          {pencil ? (
            <OwnMap table={run} seat={seat} pencil={pencil} />
          ) : (
            <MapBoard table={run} seat={seat} walker={walker} />
          )}
          {inLair && <Lair title={t("minotaur.fight.title")} />}
        </>
      }
      strip={pencil ? <OwnMapTools pencil={pencil} /> : <Runners table={table} brief />}
      guide={turns <= TAUGHT_TURNS && !inLair ? t("minotaur.heats.teach.run") : undefined}
      questions={questionsFor(run, seat, standings)}
    >
      {stage === "fight" ? (
        <FightDock table={run} seat={seat} walker={walker} />
      ) : (
        <WalkDock table={run} seat={seat} walker={walker} ready />
      )}
    </Stage>
  );
}
