// The end of a game: light floods each maze, and the way that was taken is drawn beside the shortest.

import "./ending.css";
import { useMemo } from "preact/hooks";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import type { Highlights, Plan, Walk } from "../../../net/protocol";
import { squaresPath } from "../sheet/geometry";
import { MazePicture } from "../sheet/maze-picture";
import type { MinotaurTable } from "../table";
import { distancesIn, squareOf } from "../ways";

/** The light spreads in this many waves. */
const WAVES = 12;

export function Ending({ table, highlights }: { table: MinotaurTable; highlights: Highlights | null }) {
  const walks = highlights?.details as Walk[] | undefined;
  const mazes = table.play.keys.flatMap((plan, seat) =>
    plan ? [<Revealed key={seat} table={table} seat={seat} plan={plan} walk={walks?.[seat]} />] : [],
  );
  return <div class="mazes-revealed">{mazes}</div>;
}

interface RevealedProps {
  table: MinotaurTable;
  seat: number;
  plan: Plan;
  walk?: Walk;
}

function Revealed({ table, seat, plan, walk }: RevealedProps) {
  const { maps, routes } = table.play;
  const [map, route] = [maps[seat], routes[seat]];
  const darkness = useMemo(() => <Darkness plan={plan} />, []);
  const threads = map
    ? [
        { squares: route, class: "shortest", shift: 1.2 },
        { squares: walk?.squares ?? map.thread, class: "taken", shift: -1.2 },
      ]
    : [];
  return (
    <figure>
      <div>
        <MazePicture
          plan={plan}
          labels
          label={t("minotaur.end.maze", table.who(seat))}
          threads={threads}
          passed={map?.passed}
          pieces={map && [{ square: squareOf(map), creature: table.creature(seat) }]}
        >
          {darkness}
        </MazePicture>
      </div>
      {map && (
        <figcaption>
          <Creature name={table.creature(seat)} />
          <span class="key-taken">
            {walk ? t("minotaur.end.steps", { steps: walk.steps }) : t("minotaur.end.thread")}
          </span>
          <span class="key-shortest">{t("minotaur.end.shortest", { steps: route.length - 1 })}</span>
        </figcaption>
      )}
    </figure>
  );
}

/** It lifts along the corridors, from the treasure outwards. */
export function Darkness({ plan }: { plan: Plan }) {
  const distances = [...distancesIn(plan, plan.finish as string)];
  const furthest = distances[distances.length - 1][1] + 1;
  return (
    <g class="darkness">
      {Array.from({ length: WAVES }, (_, wave) => {
        const squares = distances.filter(([, steps]) => Math.floor((steps * WAVES) / furthest) === wave);
        return (
          <path
            key={wave}
            style={{ "--wave": wave }}
            d={squaresPath(
              squares.map(([square]) => square),
              plan.height,
            )}
          />
        );
      })}
    </g>
  );
}
