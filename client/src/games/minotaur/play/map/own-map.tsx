// The house rule "pencil": no map is drawn for you, and you draw your own from the compass.

import { useEffect, useMemo } from "preact/hooks";
import { Draft } from "../../editor/drawing/draft";
import { DrawingSheet } from "../../editor/drawing/drawing-sheet";
import { Pencil } from "../../editor/drawing/pencil";
import { Tools, Zoom } from "../../editor/drawing/tools";
import { centre } from "../../sheet/geometry";
import { Mark, Piece } from "../../sheet/marks";
import type { RunTable } from "../../table";
import { squareOf } from "../../ways";

/** A larger sheet starts close up, with this many squares a side in sight. */
const SPAN = 11;

/** By place, the pencil of each player at this screen who draws their own map. */
export function usePencils(table: RunTable): (Pencil | null)[] {
  const { width, height, rules, heat = "" } = table.play;
  const pencilFor = (seat: number) => {
    const blank = { width, height, walls: [], start: null, finish: null, minotaurs: [] };
    const pencil = new Pencil(new Draft(`${table.gameKey}:${seat}:map${heat}`, blank));
    pencil.camera.zoomBy(Math.max(width, height) / SPAN);
    return pencil;
  };
  return useMemo(
    () => table.lineup.map(({ yours }, seat) => (rules.pencil && yours ? pencilFor(seat) : null)),
    [table.lineup.map(({ yours }) => yours).join()],
  );
}

export function OwnMap({ table, seat, pencil }: { table: RunTable; seat: number; pencil: Pencil }) {
  const { height, maps } = table.play;
  const { thread, finish } = maps[seat];
  const here = squareOf(maps[seat]);
  // Between steps, its player pans freely.
  useEffect(() => {
    pencil.cursor = here;
    pencil.camera.follow(centre(here, height));
  }, [pencil, here]);
  return (
    <DrawingSheet key={seat} pencil={pencil}>
      <Mark kind="start" square={thread[0]} rows={height} />
      {finish && <Mark kind="treasure" square={finish} rows={height} />}
      <Piece square={here} rows={height} creature={table.creature(seat)} />
    </DrawingSheet>
  );
}

export const OwnMapTools = ({ pencil }: { pencil: Pencil }) => (
  <div class="own-map-tools">
    <Tools pencil={pencil} tools={["wall", "minotaur"]} />
    <Zoom pencil={pencil} />
  </div>
);
