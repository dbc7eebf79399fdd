// Short sounds, made in code.

import { type Note, pluck, rattle, runningAudio, soundIsOn } from "./audio";

const run = (gap: number, pitches: number[], more: Partial<Note> = {}): Note[] =>
  pitches.map((pitch, index) => ({ at: index * gap, pitch, ...more }));

/** Each sound's plucked notes, and its bursts of noise. */
const SOUNDS = {
  join: [
    [
      { at: 0, pitch: -2, to: 10, seconds: 0.16 },
      { at: 0.14, pitch: 12 },
    ],
    [],
  ],
  turn: [run(0.11, [5, 12]), []],
  roll: [[], [0, 0.09, 0.16, 0.26, 0.33, 0.37].map((at, index) => ({ at, pitch: 22 + 3 * (index % 3) }))],
  hop: [[{ at: 0, pitch: 7, to: 12, seconds: 0.07, volume: 0.1 }], []],
  step: [[], [{ at: 0, pitch: -5, seconds: 0.08 }]],
  bump: [[{ at: 0, pitch: -22, to: -30, seconds: 0.15, volume: 0.4 }], []],
  card: [run(0.09, [-7, -4, 0, 6], { seconds: 0.9 }), [{ at: 0, pitch: 34, seconds: 0.25, volume: 0.2 }]],
  right: [run(0.08, [5, 9, 12, 17]), []],
  wrong: [run(0.22, [-5, -11], { wave: "sawtooth", volume: 0.09 }), []],
  robbery: [
    [
      { at: 0, pitch: -12, to: 14, seconds: 0.5 },
      { at: 0.1, pitch: 14, to: -12, seconds: 0.5 },
    ],
    [{ at: 0.6, pitch: -14, seconds: 0.25, volume: 1 }],
  ],
  roar: [
    run(0.03, [-29, -28], { wave: "sawtooth", to: -36, seconds: 1, volume: 0.25 }),
    [{ at: 0, pitch: -18, seconds: 0.9, volume: 1 }],
  ],
  "knock-back": [
    run(0.1, [0, -4, -7, -12], { seconds: 0.25 }),
    [{ at: 0, pitch: -20, seconds: 0.3, volume: 1 }],
  ],
  treasure: [run(0.07, [5, 7, 12, 14, 17, 19, 24, 29], { seconds: 1.1, volume: 0.1 }), []],
  win: [
    [
      ...run(0.15, [-7, -7, 0, 5]),
      ...[5, 9, 12, 17].map((pitch) => ({ at: 0.7, pitch, seconds: 1.6, volume: 0.1 })),
    ],
    run(0.15, [-16, -16, -16, -16], { seconds: 0.14 }),
  ],
} satisfies Record<string, [Note[], Note[]]>;

export type Sound = keyof typeof SOUNDS;

/** Plays a sound, `after` so many seconds, if this browser has sound on. */
export function playSound(sound: Sound, after = 0): void {
  const audio = soundIsOn.peek() && runningAudio();
  if (!audio) return;
  const [notes, noises]: Note[][] = SOUNDS[sound];
  for (const note of notes) pluck(audio, { ...note, at: note.at + after });
  for (const noise of noises) rattle(audio, { ...noise, at: noise.at + after });
}
