// On a shared device the answer is covered until the reader uncovers it, and again at each step.

import { useEffect, useState } from "preact/hooks";
import type { Solution } from "../../../../net/protocol";
import { onLeaving } from "../../../../ui/input/listen";
import type { EnigmaTable } from "../../table";

export interface Cover {
  /** The back of the card, if this screen may show it now. */
  solution: Solution | null;
  /** Covers or uncovers it. There is none where it needs no cover. */
  flip?: () => void;
}

export function useCover({ play: { riddle, story }, shared }: EnigmaTable): Cover {
  const step = riddle && [story.slice(-1)[0]?.number, riddle.clue, riddle.waits_for, riddle.reader].join();
  const [uncovered, uncover] = useState<string | null>(null);
  useEffect(() => onLeaving(() => uncover(null)), []);
  if (!riddle?.solution || !shared || riddle.waits_for === "claim")
    return { solution: riddle?.solution ?? null };
  const open = uncovered === step;
  return { solution: open ? riddle.solution : null, flip: () => uncover(open ? null : step) };
}
