// Text that is as large as its box allows.

import { useLayoutEffect, useRef } from "preact/hooks";

const LEAST_PIXELS = 12;

/** Shrinks an element's type, from the size that its style gives, until what is in it fits. */
export function useFittedText<E extends HTMLElement>(content: string) {
  const box = useRef<E>(null);
  useLayoutEffect(() => {
    const element = box.current as E;
    const fit = () => {
      element.style.fontSize = "";
      let size = Number.parseFloat(getComputedStyle(element).fontSize);
      while (size > LEAST_PIXELS && element.scrollHeight > element.clientHeight + 1) {
        size = Math.max(LEAST_PIXELS, size * 0.92);
        element.style.fontSize = `${size}px`;
      }
    };
    const watcher = new ResizeObserver(fit);
    watcher.observe(element);
    document.fonts.addEventListener("loadingdone", fit);
    return () => {
      watcher.disconnect();
      document.fonts.removeEventListener("loadingdone", fit);
    };
  }, [content]);
  return box;
}
