// A few soft notes, for those who ask for them.

import { preferences } from "./preferences.js";

const TUNES = { turn: [523, 784], setback: [330, 247], win: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.13;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function play(tune) {
  if (!preferences.sound || document.body.matches(".plain")) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const at = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 3 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 3 * NOTE_SECONDS);
  }
}
