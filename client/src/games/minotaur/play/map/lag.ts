// Showing things a little after they happen, so that they can be seen happening.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { momentIsPlaying } from "../../../../moments/moments";
import type { ExplorerMap } from "../../../../net/protocol";
import { still } from "../../../../themes/preferences";
import { useRedraw } from "../../../../ui/hooks";

const LINGER_MS = 1100;
const WIND_MS = 170;

/** Whose map to show. When that changes, the last player's move is seen to its end first, unless `atOnce`. */
export function useLingering(seat: number, atOnce: boolean): number {
  const [shown, setShown] = useState(seat);
  const waiting = momentIsPlaying();
  useEffect(() => {
    if (shown === seat || (waiting && !atOnce)) return;
    const timer = setTimeout(() => setShown(seat), atOnce ? 0 : LINGER_MS);
    return () => clearTimeout(timer);
  }, [seat, shown, atOnce, waiting]);
  return atOnce ? seat : shown;
}

/** A map whose thread, after a knock-back, winds in a square at a time once the fight has been seen. */
export function useWindingBack(map: ExplorerMap): ExplorerMap {
  const shown = useRef(map);
  const redraw = useRedraw();
  const before = shown.current;
  const thrownBack = map.knockbacks > before.knockbacks && map.turns === before.turns;
  const winding = thrownBack && before.thread.length > map.thread.length && !still();
  const waiting = momentIsPlaying();
  useLayoutEffect(() => {
    if (!winding) shown.current = map;
    if (!winding || waiting) return;
    const timer = setTimeout(() => {
      shown.current = { ...before, stage: "step", thread: before.thread.slice(0, -1) };
      redraw();
    }, WIND_MS);
    return () => clearTimeout(timer);
  }, [map, before, winding, waiting]);
  return winding ? before : map;
}
