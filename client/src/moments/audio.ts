// The page's one audio context, and the two voices that every sound is made of.

import { computed } from "@preact/signals";
import { preferences, theme } from "../themes/preferences";

export const soundIsOn = computed(() => preferences.value.sound && theme.value !== "notebook");
export const musicIsOn = computed(() => preferences.value.music && theme.value !== "notebook");

let context: AudioContext | undefined;

/** Safari starts sound only inside a tap, so every tap and key has a go. */
function wake(): void {
  if (!soundIsOn.peek() && !musicIsOn.peek()) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
}

for (const gesture of ["click", "change", "keydown", "touchend"]) addEventListener(gesture, wake);

/** The context, unless the browser has not let it start. What was due meanwhile is dropped, not saved up. */
export function runningAudio(): AudioContext | undefined {
  const fresh = !context;
  wake();
  return context?.state === "running" || (fresh && navigator.userActivation?.isActive) ? context : undefined;
}

export interface Note {
  /** Seconds from now. */
  at: number;
  /** In semitones from the A at 440 Hz. */
  pitch: number;
  seconds?: number;
  volume?: number;
  /** The pitch to which it slides. */
  to?: number;
  wave?: OscillatorType;
}

const hertz = (pitch: number) => 440 * 2 ** (pitch / 12);

/** A plucked string, like a lyre's: bright at first, and soon mellow. */
export function pluck(
  audio: AudioContext,
  { at, pitch, seconds = 0.5, volume = 0.16, to, wave = "triangle" }: Note,
): void {
  const start = audio.currentTime + at;
  const string = new OscillatorNode(audio, { type: wave, frequency: hertz(pitch) });
  if (to !== undefined)
    string.frequency
      .setValueAtTime(hertz(pitch), start)
      .exponentialRampToValueAtTime(hertz(to), start + seconds);
  const body = new BiquadFilterNode(audio);
  body.frequency
    .setValueAtTime(8 * hertz(pitch), start)
    .exponentialRampToValueAtTime(2 * hertz(pitch), start + seconds);
  string.connect(body).connect(fading(audio, start, seconds, volume));
  string.start(start);
  string.stop(start + seconds);
}

/** A burst of noise round a pitch: a drum when low, a click or a swish when high. */
export function rattle(audio: AudioContext, { at, pitch, seconds = 0.05, volume = 0.5 }: Note): void {
  const start = audio.currentTime + at;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz(pitch), Q: 2 });
  noise.connect(band).connect(fading(audio, start, seconds, volume));
  noise.start(start);
}

function fading(audio: AudioContext, start: number, seconds: number, volume: number): GainNode {
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
  level.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  level.connect(audio.destination);
  return level;
}
