// What all clocks share. They count down from what the server said, and never look at the time of day.

import { useEffect } from "preact/hooks";
import { t } from "../../../i18n/words";
import { useRedraw } from "../../../ui/hooks";

export const URGENT_SECONDS = 10;

/** Draws a component again twice a second, while its clock runs. */
export function useTicks(running: boolean): void {
  const tick = useRedraw();
  useEffect(() => {
    const timer = running ? setInterval(tick, 500) : undefined;
    return () => clearInterval(timer);
  }, [running]);
}

/** A long time is in days and hours, or hours and minutes. It never says more than there is. */
export function timeLeft(seconds: number): string {
  const [days, hours, minutes] = [seconds / 86_400, (seconds / 3600) % 24, (seconds / 60) % 60].map(
    Math.floor,
  );
  if (days) return t("clock.days-and-hours", { days, hours });
  if (hours) return t("clock.hours-and-minutes", { hours, minutes });
  return t("clock.minutes-and-seconds", { minutes, seconds: seconds % 60 });
}
