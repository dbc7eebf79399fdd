// Moments: short scenes that play over the page, one after another. None ever takes a tap.

import "./moments.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { still } from "../themes/preferences";
import { playSound, type Sound } from "./sound";

interface Moment {
  /** Names it in the page, as `data-moment`. */
  name: string;
  ms: number;
  /** It should animate only `transform` and `opacity`, with CSS. It is hidden from screen readers. */
  scene: ComponentChildren;
  /** Each sound, and the seconds into the moment at which it comes. */
  sounds?: [Sound, number][];
  /** The phone shakes and buzzes. */
  shakes?: boolean;
}

/** A screen that has fallen further behind than this skips the oldest moments that are waiting. */
const MOST_WAITING = 2;

const queue = signal<(Moment & { id: number })[]>([]);
let count = 0;
let timer: ReturnType<typeof setTimeout>;

/** Plays a moment after those before it. Where motion is off there is only its sound. */
export function playMoment(moment: Moment): void {
  if (still()) {
    for (const [sound] of moment.sounds?.slice(-1) ?? []) playSound(sound);
    return;
  }
  const [playing, ...waiting] = queue.peek();
  const added = { ...moment, id: count++ };
  queue.value = playing ? [playing, ...[...waiting, added].slice(-MOST_WAITING)] : [added];
  if (!playing) begin(added);
}

export const momentIsPlaying = (): boolean => queue.value.length > 0;

/** Whether a moment of this name is playing or waiting to. */
export const momentIsDue = (name: string): boolean => queue.value.some((moment) => moment.name === name);

/** Ends every moment at once, as a tap does. */
export function skipMoments(): void {
  clearTimeout(timer);
  if (queue.peek().length > 0) queue.value = [];
}

function begin(moment: Moment): void {
  for (const [sound, after] of moment.sounds ?? []) playSound(sound, after);
  if (moment.shakes) shake();
  timer = setTimeout(() => {
    queue.value = queue.peek().slice(1);
    if (queue.peek().length > 0) begin(queue.peek()[0]);
  }, moment.ms);
}

function shake(): void {
  const frames = [0, -9, 8, -6, 5, -2, 0].map((pixels) => ({ transform: `translateX(${pixels}px)` }));
  document.querySelector("main")?.animate(frames, 450);
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([90, 50, 140]);
}

let covered = false;

/** Whether a scene covered the page as the latest tap or key began. That was not aimed at what lay under it. */
export const inputCutASceneShort = (): boolean => covered;

function skipOnInput(): void {
  covered = !!queue.peek()[0]?.scene;
  skipMoments();
}

for (const input of ["pointerdown", "keydown"]) addEventListener(input, skipOnInput, true);

export function Moments() {
  const [moment] = queue.value;
  if (!moment) return null;
  return (
    <div
      key={moment.id}
      class="moment"
      data-moment={moment.name}
      aria-hidden="true"
      style={{ "--ms": `${moment.ms}ms` }}
    >
      {moment.scene}
    </div>
  );
}
