// Exploring: your map, the compass, and the other's progress.

import "./exploring.css";
import { useEffect, useState } from "preact/hooks";
import type { MinotaurTable } from "../table";
import { underWay } from "../ways";
import { FightDock, WalkDock, WatchDock } from "./dock/docks";
import { guideFor } from "./guide";
import { useLingering } from "./map/lag";
import { OwnMapTools, usePencils } from "./map/own-map";
import { Rival } from "./map/rival";
import { questionsFor } from "./read-out";
import { RunStage } from "./run-stage";
import { useSpokenPrompt } from "./use-spoken-prompt";
import { useWalker } from "./walking/use-walker";

export function Exploring({ table }: { table: MinotaurTable }) {
  const { maps, seat: own, turn, actions } = table.play;
  const playing = own !== null && underWay(maps[own]);
  const seat = playing ? own : (turn ?? Math.max(0, maps.findIndex(underWay)));
  const followed = useLingering(seat, maps[seat].stage !== "roll" && (playing || turn !== null));
  const [swapped, setSwapped] = useState(false);
  const shown = swapped ? 1 - followed : followed;
  const walker = useWalker(table, seat, playing && followed === seat);
  const verb = actions[0]?.verb;
  const prompt = useSpokenPrompt(table, seat, walker.going.value);
  useEffect(() => setSwapped(false), [prompt, seat]);

  const pencil = usePencils(table)[shown];
  return (
    <RunStage
      table={table}
      seat={shown}
      pencil={pencil}
      walker={playing && shown === seat ? walker : undefined}
      strip={
        <>
          {pencil && <OwnMapTools pencil={pencil} />}
          {maps.length > 1 && <Rival table={table} seat={1 - shown} onSwap={() => setSwapped(!swapped)} />}
        </>
      }
      guide={table.view.guided ? guideFor(table) : undefined}
      questions={questionsFor(table, seat)}
    >
      {!playing ? (
        <WatchDock table={table} seat={shown} />
      ) : verb === "fight" ? (
        <FightDock table={table} seat={seat} walker={walker} />
      ) : (
        <WalkDock table={table} seat={seat} walker={walker} ready={followed === seat} />
      )}
    </RunStage>
  );
}
