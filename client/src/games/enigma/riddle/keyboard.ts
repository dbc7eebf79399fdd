// Keeping a riddle in sight above a phone's keyboard.

import { useLayoutEffect } from "preact/hooks";
import { lastInputWasATap } from "../../../ui/input/taps";

/** With less height than this in sight, upright and on its side, a phone has its keyboard up. */
const CRAMPED = { upright: 520, sideways: 280 };

/** Marks the page as `cramped` while the keyboard is up. Safari's media queries know nothing of it. */
export function useRoomForKeyboard(wanted: boolean): void {
  useLayoutEffect(() => {
    const viewport = window.visualViewport;
    if (!wanted || !viewport) return;
    const { classList } = document.documentElement;
    const update = () => {
      const least = innerWidth < 600 ? CRAMPED.upright : CRAMPED.sideways;
      classList.toggle("cramped", viewport.height * viewport.scale < least);
    };
    update();
    viewport.addEventListener("resize", update);
    return () => {
      viewport.removeEventListener("resize", update);
      classList.remove("cramped");
    };
  }, [wanted]);
}

/** Whether a field should take the focus. On a touch screen that would raise the keyboard unasked. */
export const fieldsTakeFocus = (): boolean =>
  !(lastInputWasATap() && matchMedia("(pointer: coarse)").matches);
