// The compass, which shows the walls around you and is the way to step.

import "./compass.css";
import { useEffect, useRef } from "preact/hooks";
import { Figure } from "../../../../art/art";
import { Creature } from "../../../../art/creature";
import { t } from "../../../../i18n/words";
import { still } from "../../../../themes/preferences";
import { DIRECTIONS, HEADINGS } from "../../sheet/geometry";
import type { RunTable } from "../../table";
import { promisingSides } from "../../ways";
import { beyond } from "../read-out";
import type { Walker } from "../walking/walker";
import { GlintGauge } from "./glint-gauge";

interface CompassProps {
  table: RunTable;
  seat: number;
  walker: Walker;
  /** It takes a step now. */
  live: boolean;
}

/** A wall is a button too, so that the keyboard keeps its place and walking into one is answered. */
export function Compass({ table, seat, walker, live }: CompassProps) {
  const map = table.play.maps[seat];
  const { pencil } = table.play.rules;
  const promising: string[] = pencil ? [] : promisingSides(map);
  const next = live && map.stage === "step" && (promising[0] ?? table.offers("step")[0]?.value);
  const middle = useRef<HTMLDivElement>(null);
  const glint = map.glint[map.thread[map.thread.length - 1]];
  const bump = walker.bump.value;
  useEffect(() => {
    if (!bump || still()) return;
    const [x, y] = HEADINGS[bump.side].map((heading) => heading * 14);
    middle.current?.animate({ transform: ["none", `translate(${x}px,${y}px)`, "none"] }, 180);
  }, [bump]);
  return (
    <div
      role="group"
      class={`compass ${live ? "live" : ""}`}
      aria-label={t("minotaur.play.compass")}
      data-walks
    >
      {DIRECTIONS.map((side) => {
        const what = beyond(map, side, pencil);
        return (
          <button
            key={side}
            type="button"
            class={`compass-${side} ${what === "wall" ? "compass-wall" : "button"} ${promising.includes(side) || what === "open" ? "primary" : ""}`}
            aria-label={t(what === "wall" ? "minotaur.play.wall" : "minotaur.play.step", { side })}
            aria-disabled={!live || what === "wall"}
            data-next={side === next || undefined}
            data-repeats={!walker.walksOn || undefined}
            onClick={() => live && walker.step(side)}
          >
            {what === "minotaur" ? (
              <Figure name="minotaur-token" />
            ) : (
              what !== "wall" && t("minotaur.play.point", { side })
            )}
          </button>
        );
      })}
      {table.play.rules.glint && (
        <GlintGauge key={seat} steps={glint} size={table.play} walking={walker.going.value} />
      )}
      <div ref={middle} class="compass-middle">
        <Creature name={table.creature(seat)} />
      </div>
    </div>
  );
}
