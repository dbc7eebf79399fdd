// Playing a replay by the step's clock, so that every screen shows the same frame and a pause holds it.

import { useEffect, useMemo, useState } from "preact/hooks";
import { playSound } from "../../../../moments/sound";
import type { Plan, Replay, StepView } from "../../../../net/protocol";
import { still } from "../../../../themes/preferences";
import type { PartyTable } from "../table";
import { filmOf } from "./film";

/** The shares of the step that have gone when the runners set out, and when the points come. */
const [SET_OUT, POINTS] = [0.14, 0.64];
/** However long the step is, the points need no more than this. */
const POINTS_MS = 6000;
const TICK_MS = 40;

/** Where motion is off, it shows the last frame from the start. */
export function usePlayback(table: PartyTable) {
  const [plan, replay] = [table.play.maze as Plan, table.play.replay as Replay];
  const { length, time_left, paused } = table.view.step as StepView;
  const film = useMemo(() => filmOf(plan.start as string, replay.turns), []);
  const last = film.frames.length - 1;
  const [from, until] = [SET_OUT * length, Math.max(POINTS * length, length - POINTS_MS)];
  const frameMs = (until - from) / (last + 1);
  const beatNow = () => {
    const gone = length - time_left + (paused ? 0 : performance.now() - table.receivedAt);
    return gone >= until ? last + 2 : still() ? last : Math.max(0, Math.ceil((gone - from) / frameMs));
  };
  const [beat, setBeat] = useState(beatNow);
  useEffect(() => {
    const timer = setInterval(() => setBeat((shown) => Math.max(shown, beatNow())), TICK_MS);
    return () => clearInterval(timer);
  }, [table]);

  const frame = film.frames[Math.min(beat, last)];
  const scored = beat > last + 1;
  const ways = film.ways.map((way, seat) => way.slice(0, frame.reached[seat]));
  const arrived = ways.flatMap((way, seat) => (way[way.length - 1] === plan.finish ? [seat] : []));
  const sound = frame.thrown.length > 0 ? "knock-back" : "step";
  useEffect(() => playSound(sound), [frame]);
  useEffect(() => (arrived.length > 0 ? playSound("right") : undefined), [arrived.length]);
  useEffect(() => (scored ? playSound("treasure") : undefined), [scored]);
  const knocked = film.frames.slice(0, beat + 1).flatMap(({ thrown }) => thrown);
  return { plan, route: replay.route, frame, knocked, frameMs, ways, arrived, scored };
}

export type Playback = ReturnType<typeof usePlayback>;
