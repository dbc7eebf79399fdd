// What all clocks share. They count down from what the server said, and never look at the time of day.

import { useEffect, useReducer } from "preact/hooks";
import { t } from "../../../i18n/words";

export const URGENT_SECONDS = 10;

/** Draws a component again twice a second, while its clock runs. */
export function useTicks(running: boolean): void {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = running ? setInterval(tick, 500) : undefined;
    return () => clearInterval(timer);
  }, [running]);
}

/** From an hour up, it gives whole hours. */
export function minutesAndSeconds(seconds: number): string {
  if (seconds >= 3600) return t("clock.hours", { hours: Math.round(seconds / 3600) });
  return t("clock.minutes-and-seconds", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}
