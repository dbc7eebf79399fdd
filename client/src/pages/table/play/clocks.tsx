// A game's clocks: each awaited player's, or a party's one.

import { Icon } from "../../../art/art";
import { t } from "../../../i18n/words";
import type { Table } from "../table";
import { StepClock } from "./step-clock";
import { timeLeft, URGENT_SECONDS, useTicks } from "./ticks";

export const Clocks = ({ table }: { table: Table }) =>
  table.view.step ? <StepClock table={table} step={table.view.step} /> : <TurnClocks table={table} />;

function TurnClocks({ table }: { table: Table }) {
  // At a shared device, a player's time begins only when they have it.
  const running = table.lineup.flatMap(({ time_left, yours }, place) =>
    time_left === null || (yours && place !== table.play.seat) ? [] : [{ time_left, place }],
  );
  useTicks(running.length > 0);
  if (running.length === 0) return null;
  return (
    <div class="clocks">
      {running.map(({ time_left, place }) => {
        const seconds = Math.max(0, Math.ceil((time_left - (performance.now() - table.receivedAt)) / 1000));
        const time = timeLeft(seconds);
        return (
          <span key={place} role="timer" class={seconds <= URGENT_SECONDS ? "urgent" : ""}>
            <Icon name="clock" />
            <span>{seconds ? t("clock.left", { ...table.who(place), time }) : t("clock.out")}</span>
          </span>
        );
      })}
    </div>
  );
}
