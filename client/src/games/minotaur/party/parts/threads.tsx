// A whole maze with every runner in it, each on a thread of their own colour.

import "./threads.css";
import type { ComponentChildren } from "preact";
import { CreaturePiece } from "../../../../art/creature";
import { CREATURE_COLOURS } from "../../../../art/creature-colours";
import type { Plan } from "../../../../net/protocol";
import { centre, linePath } from "../../sheet/geometry";
import { MazePicture } from "../../sheet/maze-picture";
import { type PartyTable, runnersOf } from "../table";
import { whoseMaze } from "../words";

/** How wide a band of a corridor the threads share, in drawing units. */
const BAND = 5.6;

interface ThreadsProps {
  table: PartyTable;
  plan: Plan;
  /** By seat, the squares to draw. The runner stands on the last. */
  ways: (readonly string[] | undefined)[];
  /** The seats that are being knocked back. */
  thrown?: number[];
  /** The shortest route, to show under the threads. */
  route?: string[];
  children?: ComponentChildren;
}

export function Threads({ table, plan, ways, thrown = [], route, children }: ThreadsProps) {
  const seats = runnersOf(table).map(({ seat }) => seat);
  const count = seats.length;
  const lane = Math.min(1.5, BAND / count);
  const offset = (index: number) => lane * (index - (count - 1) / 2);
  // Each has a lane across and another down, shuffled so that pieces on one square do not line up.
  const downs = seats
    .map((_, index) => index)
    .sort((one, other) => ((one * 0.618) % 1) - ((other * 0.618) % 1));
  const runners = seats
    .map((seat, index) => ({
      seat,
      way: ways[seat] ?? [],
      shift: [offset(index), offset(downs[index])],
      own: seat === table.play.seat,
    }))
    .filter(({ way }) => way.length > 0)
    .sort((one, other) => Number(one.own) - Number(other.own));
  const size = count > 12 ? 4.6 : count > 2 ? 5.8 : 7;
  const threads = runners.map(({ seat, way, shift, own }) => {
    const [d, width] = [linePath(way, plan.height), own ? 1 : Math.max(0.3, 0.62 * lane)];
    return (
      <g key={seat} class="runner-thread" transform={`translate(${shift})`}>
        {(own || count <= 12) && <path d={d} stroke-width={width + 0.45} />}
        <path
          d={d}
          stroke-width={width}
          style={{ "--line-colour": CREATURE_COLOURS[table.creature(seat)] }}
        />
      </g>
    );
  });
  return (
    <MazePicture
      plan={plan}
      label={whoseMaze(table)}
      class="heat-maze"
      under={threads}
      threads={route && [{ squares: route, class: "shortest" }]}
    >
      {runners.map(({ seat, way, shift, own }) => {
        const [x, y] = centre(way[way.length - 1], plan.height);
        return (
          <g
            key={seat}
            class="runner"
            style={{ transform: `translate(${x + shift[0]}px,${y + shift[1]}px)` }}
          >
            {own && <circle class="runner-own" r="4" />}
            {thrown.includes(seat) && <circle class="runner-thrown" r={0.8 * size} />}
            <CreaturePiece name={table.creature(seat)} size={own ? 7 : size} />
          </g>
        );
      })}
      {children}
    </MazePicture>
  );
}
