// Which step a review is on: stepping by hand, with the keyboard, or by itself.

import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Action } from "../../net/protocol";
import { isShortcut } from "../../ui/input/focus";
import { listen } from "../../ui/input/listen";

const FIRST_MS = 300;

export interface Playback {
  step: number;
  playing: boolean;
  goTo(step: number): void;
  moveBy(steps: number): void;
  playOrPause(): void;
}

export function usePlayback(events: Action[], eventMs: (event: Action) => number): Playback {
  const [{ step, playing }, set] = useState({ step: 0, playing: false });
  const last = events.length;
  const within = (step: number) => Math.max(0, Math.min(last, step));
  const goTo = useCallback((step: number) => set({ step: within(step), playing: false }), []);
  const moveBy = (steps: number) => set(({ step }) => ({ step: within(step + steps), playing: false }));
  const playOrPause = () => set({ step: step === last ? 0 : step, playing: !playing && last > 0 });

  useEffect(() => {
    if (!playing) return;
    const advance = () =>
      set((now) => (now.playing ? { step: within(now.step + 1), playing: now.step + 1 < last } : now));
    const timer = setTimeout(advance, step ? eventMs(events[step - 1]) : FIRST_MS);
    return () => clearTimeout(timer);
  }, [step, playing]);

  useLayoutEffect(() => {
    const onKey = (key: KeyboardEvent) => {
      const steps = { ArrowLeft: -1, ArrowRight: 1 }[key.key];
      if (steps && isShortcut(key)) moveBy(steps);
    };
    return listen(["keydown"], onKey);
  }, []);

  return { step, playing, goTo, moveBy, playOrPause };
}
