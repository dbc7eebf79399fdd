// Small hooks that many screens use.

import { useEffect, useReducer } from "preact/hooks";

/** A function that draws the component again. */
export function useRedraw(): () => void {
  const [, count] = useReducer((times: number) => times + 1, 0);
  return () => count(0);
}

/** Gives the browser's tab a title. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}
