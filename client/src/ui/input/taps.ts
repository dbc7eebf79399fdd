// Telling a meant tap from the second half of a double tap.

export const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

let byPointer = false;

/** Whether the latest input was a finger or a mouse, and not the keyboard. */
export const lastInputWasATap = (): boolean => byPointer;

/**
 * A second tap so soon, in the same place, was not meant for whatever is there by then.
 * A control that is tapped over and over, such as a compass point, opts out with `data-repeats`.
 */
export function ignoreDoubleTaps(): void {
  let last = { time: -DOUBLE_TAP_MS, x: 0, y: 0, repeating: null as Element | null };
  const check = (tap: MouseEvent) => {
    const target = tap.target as Element;
    if (tap.detail === 0 || target.closest("input, textarea, select, label")) return;
    const near = Math.hypot(tap.screenX - last.x, tap.screenY - last.y) < DOUBLE_TAP_PIXELS;
    const repeating = target.closest("[data-repeats]");
    if (near && tap.timeStamp - last.time < DOUBLE_TAP_MS && !(repeating && repeating === last.repeating)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      last = { time: tap.timeStamp, x: tap.screenX, y: tap.screenY, repeating };
    }
  };
  addEventListener("click", check, true);
  for (const kind of ["pointerdown", "keydown"]) {
    const note = () => {
      byPointer = kind === "pointerdown";
    };
    addEventListener(kind, note, true);
  }
}
