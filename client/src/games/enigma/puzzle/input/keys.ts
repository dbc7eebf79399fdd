// Playing a puzzle by keyboard.

import { useLayoutEffect } from "preact/hooks";
import { isShortcut } from "../../../../ui/input/focus";
import { listen } from "../../../../ui/input/listen";
import type { Attempt } from "../attempt";
import { beside, type Heading } from "../position";

const ARROWS: Record<string, Heading> = {
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function usePuzzleKeys(attempt: Attempt, askHint: () => void): void {
  useLayoutEffect(() => {
    const act = (key: KeyboardEvent) => {
      const action = isShortcut(key) && actionOf(key, attempt, askHint);
      if (!action) return;
      key.preventDefault();
      action();
    };
    return listen(["keydown"], act);
  }, [attempt]);
}

function actionOf(key: KeyboardEvent, attempt: Attempt, askHint: () => void): (() => void) | undefined {
  const heading = ARROWS[key.key];
  if (heading && !key.shiftKey) return () => attempt.step(heading);
  if (heading) {
    const from = attempt.lookingAt.value ?? attempt.position.square;
    return () => attempt.lookAt(beside(attempt.puzzle, from, heading) ?? from);
  }
  const actions: Record<string, () => void> = {
    ...Object.fromEntries(attempt.puzzle.boards.map((_, board) => [board + 1, () => attempt.swapTo(board)])),
    u: () => attempt.undo(),
    backspace: () => attempt.undo(),
    r: () => attempt.restart(),
    h: askHint,
    escape: () => attempt.stopLooking(),
  };
  return actions[key.key.toLowerCase()];
}
