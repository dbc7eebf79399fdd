// Every run on the whole maze. A passage is one line, as thick as the share of runners who took it.

import { centre, type Direction, HEADINGS, linePath, UNIT } from "../../../games/minotaur/sheet/geometry";
import { MazePicture } from "../../../games/minotaur/sheet/maze-picture";
import { number } from "../../../i18n/formats";
import { t } from "../../../i18n/words";
import type { ChallengeRuns, WrongTurn } from "../../../net/protocol";

const THINNEST = 0.5;
const THICKEST = 5;

export function TrafficMap({
  runs: { plan, traffic },
  marked,
}: {
  runs: ChallengeRuns;
  marked: WrongTurn[];
}) {
  const rows = plan.height;
  const lines = [...traffic.passages]
    .sort((one, other) => Number(one.shortest) - Number(other.shortest))
    .map(({ squares, runners, shortest }) => (
      <path
        key={squares.join()}
        class={shortest ? "traffic on-route" : "traffic"}
        d={linePath(squares, rows)}
        stroke-width={THINNEST + ((THICKEST - THINNEST) * runners) / traffic.runners}
      />
    ));
  // The numbers keep their size on the screen, however large the maze.
  const radius = Math.max(plan.width, rows, 8) * 0.34;
  return (
    <MazePicture plan={plan} labels label={t("make.traffic.picture")} under={lines}>
      {marked.map(({ square, direction }, index) => {
        const at = centre(square, rows).map(
          (middle, axis) => middle + (HEADINGS[direction as Direction][axis] * UNIT) / 2,
        );
        return (
          <g key={square + direction} class="traffic-mark" transform={`translate(${at})`}>
            <circle r={radius} stroke-width={radius / 6} />
            <text dy="0.35em" font-size={1.4 * radius}>
              {number(index + 1)}
            </text>
          </g>
        );
      })}
    </MazePicture>
  );
}
