// Turn clocks. They count down from what the server said, and never look at this device's time of day.

import { useEffect, useReducer } from "preact/hooks";
import { Icon } from "../../../art/art";
import { t } from "../../../i18n/words";
import type { Table } from "../table";

const URGENT_SECONDS = 10;

export function Clocks({ table }: { table: Table }) {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  // At a shared device, a player's time begins only when they have it.
  const running = table.lineup.flatMap(({ time_left, yours }, place) =>
    time_left === null || (yours && place !== table.play.seat) ? [] : [{ time_left, place }],
  );
  const any = running.length > 0;
  useEffect(() => {
    const timer = any ? setInterval(tick, 500) : undefined;
    return () => clearInterval(timer);
  }, [any]);
  if (!any) return null;
  return (
    <div class="clocks">
      {running.map(({ time_left, place }) => {
        const seconds = Math.max(0, Math.ceil((time_left - (performance.now() - table.receivedAt)) / 1000));
        return (
          <span key={place} role="timer" class={seconds <= URGENT_SECONDS ? "urgent" : ""}>
            <Icon name="clock" />
            <span class="one-line">
              {seconds ? t("clock.left", { ...table.who(place), time: spelt(seconds) }) : t("clock.out")}
            </span>
          </span>
        );
      })}
    </div>
  );
}

function spelt(seconds: number): string {
  if (seconds >= 3600) return t("clock.hours", { hours: Math.round(seconds / 3600) });
  return t("clock.minutes-and-seconds", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}
