// Quiet music, made up as it goes: a lyre in the Dorian mode over a drum, in the 7/8 of a Greek dance.

import { effect } from "@preact/signals";
import { musicIsOn, pluck, rattle, runningAudio } from "./audio";

const EIGHTH = 0.27;
const SCALE = [-7, -5, -4, -2, 0, 2, 3, 5, 7, 8];
/** Each bar's bass, as a pitch, and the degree of the scale round which its tune moves. */
const BARS = [
  [-19, 4],
  [-19, 2],
  [-21, 3],
  [-19, 0],
  [-16, 6],
  [-21, 5],
  [-14, 3],
  [-19, 0],
];
/** The eighths on which the bar's three beats fall. */
const BEATS = [0, 3, 5];

function playBar(audio: AudioContext, [bass, centre]: number[]): void {
  pluck(audio, { at: 0.05, pitch: bass, seconds: 7 * EIGHTH, volume: 0.09 });
  let degree = centre;
  for (let eighth = 0; eighth < 7; eighth++) {
    const at = 0.05 + eighth * EIGHTH;
    const onBeat = BEATS.includes(eighth);
    if (onBeat) rattle(audio, { at, pitch: eighth ? -2 : -16, seconds: 0.12, volume: 0.18 });
    if (onBeat || Math.random() < 0.45) {
      pluck(audio, { at, pitch: SCALE[degree], seconds: 0.9, volume: onBeat ? 0.05 : 0.03 });
      degree = Math.max(0, Math.min(SCALE.length - 1, degree + (Math.random() < 0.5 ? -1 : 1)));
    }
  }
}

/** Plays for as long as this browser has music on and the page is in view. */
export function playMusicWhileOn(): void {
  effect(() => {
    if (!musicIsOn.value) return;
    let bar = 0;
    const timer = setInterval(() => {
      const audio = !document.hidden && runningAudio();
      if (audio) playBar(audio, BARS[bar++ % BARS.length]);
    }, 7000 * EIGHTH);
    return () => clearInterval(timer);
  });
}
