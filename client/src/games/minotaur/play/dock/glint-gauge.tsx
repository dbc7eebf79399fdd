// The glint where you stand, in a corner of the compass: its number, and whether you grew warmer or colder.

import "./glint-gauge.css";
import { useEffect, useRef } from "preact/hooks";
import { number } from "../../../../i18n/formats";
import { t } from "../../../../i18n/words";
import { announce } from "../../../../ui/announce";
import type { Size } from "../../sheet/geometry";
import { chillOf } from "../../sheet/glint";

type Trend = "warmer" | "colder" | "none";

const trendOf = (before: number, steps: number): Trend =>
  steps < before ? "warmer" : steps > before ? "colder" : "none";

interface GlintGaugeProps {
  steps: number;
  size: Size;
  /** A walk is under way. A screen reader hears only how the whole of it changed the glint. */
  walking: boolean;
}

/** Give it the seat as its key. */
export function GlintGauge({ steps, size, walking }: GlintGaugeProps) {
  const shown = useRef<{ steps: number; trend: Trend }>({ steps, trend: "none" });
  if (shown.current.steps !== steps) shown.current = { steps, trend: trendOf(shown.current.steps, steps) };
  const { trend } = shown.current;
  const heard = useRef(steps);
  useEffect(() => {
    if (walking || heard.current === steps) return;
    announce(t("minotaur.glint.changed", { trend: trendOf(heard.current, steps), steps }));
    heard.current = steps;
  }, [steps, walking]);
  return (
    <div
      class={`glint-gauge chill-${chillOf(steps, size)}`}
      role="img"
      aria-label={t("minotaur.glint.here", { steps })}
    >
      <b key={steps}>{number(steps)}</b>
      <span data-trend={trend}>{t("minotaur.glint.trend", { trend })}</span>
    </div>
  );
}
