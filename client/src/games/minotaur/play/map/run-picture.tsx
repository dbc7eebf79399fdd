// One explorer's run, as this screen may know it.

import { t } from "../../../../i18n/words";
import type { ExplorerMap } from "../../../../net/protocol";
import { centre, type Size, squaresPath, UNIT } from "../../sheet/geometry";
import { MazePicture } from "../../sheet/maze-picture";
import type { SheetProps, Sight } from "../../sheet/sheet";
import { TorchlitMap } from "../../sheet/torchlit-map";
import type { RunTable } from "../../table";
import { squareOf } from "../../ways";
import { useWindingBack } from "./lag";

interface RunPictureProps extends Omit<SheetProps, "sight"> {
  table: RunTable;
  seat: number;
  /** The most squares a side that are in sight. The view follows the explorer. */
  span?: number;
}

/** In torchlight, or for the maze's designer in full light. Give it the seat as its key. */
export function RunPicture({ table, seat, span, ...sheet }: RunPictureProps) {
  const { play } = table;
  const map = useWindingBack(play.maps[seat]);
  const plan = play.keys?.[seat];
  const here = squareOf(map);
  const creature = table.creature(seat);
  const shared = {
    label: t("minotaur.play.map", { ...table.who(seat), square: here }),
    sight: span ? sightAround(here, play, span) : undefined,
    ...sheet,
  };
  if (plan) {
    return (
      <MazePicture
        plan={plan}
        passed={map.passed}
        threads={[{ squares: map.thread }]}
        pieces={[{ square: here, creature }]}
        under={<path class="trodden" d={squaresPath(Object.keys(map.seen), play.height)} />}
        {...shared}
      />
    );
  }
  // With the pencil rule, no screen that the explorer looks at draws their map for them.
  const unmapped = play.rules.pencil && (table.onTv || table.lineup[seat].yours);
  return <TorchlitMap size={play} map={unmapped ? glimpseOf(map) : map} creature={creature} {...shared} />;
}

/** Only the square that the explorer stands on. */
function glimpseOf(map: ExplorerMap): ExplorerMap {
  const here = squareOf(map);
  const minotaurs = map.minotaurs.filter((square) => square === here);
  return { ...map, thread: [here], seen: { [here]: map.seen[here] }, minotaurs };
}

function sightAround(square: string, size: Size, span: number): Sight {
  const middle = centre(square, size.height);
  const [[x, width], [y, height]] = [size.width, size.height].map((squares, axis) => {
    const length = Math.min(squares, span) * UNIT;
    return [Math.max(0, Math.min(squares * UNIT - length, middle[axis] - length / 2)), length];
  });
  return { x, y, width, height };
}
