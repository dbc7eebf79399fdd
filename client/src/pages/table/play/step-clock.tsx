// The one clock of a party's step, and the host's controls for it.

import "./step-clock.css";
import { t } from "../../../i18n/words";
import type { StepView } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import type { Table } from "../table";
import { timeLeft, URGENT_SECONDS, useTicks } from "./ticks";

export function StepClock({ table, step }: { table: Table; step: StepView }) {
  useTicks(!step.paused);
  const left = Math.max(0, step.time_left - (step.paused ? 0 : performance.now() - table.receivedAt));
  const seconds = Math.ceil(left / 1000);
  const gameLeft =
    step.game_time_left === null ? null : Math.max(0, step.game_time_left - step.length + left);
  const urgent = step.acting && !step.paused && seconds <= URGENT_SECONDS;
  return (
    <div class={`step-clock ${urgent ? "urgent" : ""} ${step.acting ? "" : "watched"}`}>
      <div class="step-bar" aria-hidden="true">
        <i key={step.number} style={{ transform: `scaleX(${step.length ? left / step.length : 0})` }} />
      </div>
      <b role="timer">
        {step.paused ? t("party.paused", { by: step.paused }) : step.acting && timeLeft(seconds)}
      </b>
      {gameLeft !== null && (table.onTv || table.view.hosting) && (
        <span class="note game-clock">
          {t("party.minutes-left", { minutes: Math.ceil(gameLeft / 60_000) })}
        </span>
      )}
      {table.view.hosting && !table.onTv && (
        <>
          <Button
            look={step.paused === "host" ? "primary" : "quiet"}
            icon={step.paused === "host" ? "play" : "pause"}
            label={step.paused === "host" ? t("party.resume") : t("party.pause")}
            onPress={() => table.ask({ type: "direct", verb: step.paused === "host" ? "resume" : "pause" })}
          />
          <Button
            look="quiet"
            icon="last"
            label={t("party.end-step")}
            disabled={2 * left > step.length}
            onPress={() => table.direct("end-step")}
          />
        </>
      )}
    </div>
  );
}
