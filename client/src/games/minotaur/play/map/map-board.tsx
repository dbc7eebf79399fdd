// The large map: swipe it to step, tap it to walk somewhere, and zoom it if the sheet is large.

import { useRef, useState } from "preact/hooks";
import { t } from "../../../../i18n/words";
import { Button } from "../../../../ui/controls/button";
import { centre, type Direction, linePath, locate, type Point, UNIT } from "../../sheet/geometry";
import { pointOn } from "../../sheet/sheet";
import type { RunTable } from "../../table";
import { knownWays, squareOf, squaresAlong } from "../../ways";
import type { Walker } from "../walking/walker";
import { RunPicture } from "./run-picture";

/** How many squares a side are in sight at each zoom. */
const SPANS = [7, 11, 17, 32];
/** A sheet with no more squares a side than this starts out whole. */
const LEGIBLE_WHOLE = 13;
const SWIPE_PIXELS = 24;
const TAP_SQUARES = 1.2;

interface MapBoardProps {
  table: RunTable;
  seat: number;
  /** Given if this is the map of the player at this screen. */
  walker?: Walker;
}

export function MapBoard({ table, seat, walker }: MapBoardProps) {
  const { width, height, maps } = table.play;
  const map = maps[seat];
  const longest = Math.max(width, height);
  const spans = [...SPANS.filter((span) => span < longest - 2), longest];
  const [zoom, setZoom] = useState(longest > LEGIBLE_WHOLE ? 1 : spans.length - 1);
  const pressed = useRef<PointerEvent | null>(null);

  const onPointerDown = (press: PointerEvent) => {
    pressed.current = walker?.going.peek() || !press.isPrimary ? null : press;
    (press.currentTarget as Element).setPointerCapture(press.pointerId);
  };
  const onPointerUp = (lift: PointerEvent) => {
    const press = pressed.current;
    pressed.current = null;
    if (!press || !walker) return;
    const side = swipeOf(lift.clientX - press.clientX, lift.clientY - press.clientY);
    if (side) return walker.step(side);
    const square = nearest([...knownWays(map).keys()], pointOn(lift.currentTarget as Element, lift), height);
    if (square && square !== squareOf(map)) walker.goTo(square);
  };

  const [row, column] = locate(squareOf(map));
  const underZoom = column >= width - spans[zoom] / 4 && row >= height - spans[zoom] / 2;
  const goal = walker?.goal.value;
  const way = goal && squaresAlong(squareOf(map), knownWays(map).get(goal) ?? []);
  return (
    <div class={`map-board ${walker ? "walkable" : ""}`}>
      <RunPicture
        key={seat}
        table={table}
        seat={seat}
        span={spans[zoom]}
        labels
        svg={{ onPointerDown, onPointerUp }}
      >
        {way && <path class="planned" d={linePath([squareOf(map), ...way], height)} />}
      </RunPicture>
      {longest > SPANS[1] && (
        <div class={`map-zoom ${underZoom ? "aside" : ""}`} data-walks>
          <Button
            look="quiet"
            icon="plus"
            repeats
            label={t("minotaur.play.zoom-in")}
            onPress={() => setZoom(Math.max(0, zoom - 1))}
          />
          <Button
            look="quiet"
            icon="minus"
            repeats
            label={t("minotaur.play.zoom-out")}
            onPress={() => setZoom(Math.min(spans.length - 1, zoom + 1))}
          />
        </div>
      )}
    </div>
  );
}

function swipeOf(right: number, down: number): Direction | null {
  if (Math.hypot(right, down) < SWIPE_PIXELS) return null;
  return Math.abs(right) > Math.abs(down) ? (right > 0 ? "E" : "W") : down > 0 ? "S" : "N";
}

/** The square nearest to a tap, unless all are far from it. */
function nearest(squares: string[], [x, y]: Point, rows: number): string | undefined {
  const away = (square: string) => Math.hypot(centre(square, rows)[0] - x, centre(square, rows)[1] - y);
  return squares
    .filter((square) => away(square) <= TAP_SQUARES * UNIT)
    .sort((one, other) => away(one) - away(other))[0];
}
