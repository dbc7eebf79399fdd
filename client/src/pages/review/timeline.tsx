// The chart of a whole game, which is also the slider that goes through it.

import "./timeline.css";
import { useMemo } from "preact/hooks";
import { Creature } from "../../art/creature";
import { CREATURE_COLOURS } from "../../art/creature-colours";
import type { Course, Review } from "../../games/screens";
import { t } from "../../i18n/words";

/** The most points on a line. A longer game is thinned. */
const MOST_POINTS = 600;

export function Timeline({ review, course }: { review: Review; course: Course | null }) {
  const { step, events, players, goTo } = review;
  const last = events.length;
  const position = t("review.position", { step, steps: last });
  const lines = useMemo(() => course && <Lines course={course} review={review} />, [course]);
  const drag = (pointer: PointerEvent) => {
    const plot = pointer.currentTarget as HTMLElement;
    if (pointer.type === "pointerdown") plot.setPointerCapture(pointer.pointerId);
    if (!plot.hasPointerCapture(pointer.pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    goTo(Math.round(((pointer.clientX - left) / width) * last));
  };
  const inFront = course?.leaders ? review.followed.value : events[step - 1]?.seat;
  return (
    <div class="timeline">
      <p class="timeline-head">
        <span class="one-line">{course?.title}</span> <span>{position}</span>
      </p>
      <div class="timeline-plot" onPointerDown={drag} onPointerMove={drag}>
        <input
          type="range"
          max={last}
          value={step}
          aria-label={t("review.step")}
          aria-valuetext={position}
          onInput={(event) => goTo(Number(event.currentTarget.value))}
        />
        {lines}
        <div class="timeline-cursor" style={{ transform: `translateX(${(100 * step) / (last || 1)}%)` }}>
          {course &&
            seatsOn(course, review).map((seat) => (
              <span
                key={seat}
                style={{
                  transform: `translateY(${depth(course, step, seat)}%)`,
                  zIndex: Number(seat === inFront),
                }}
              >
                <Creature name={players.creature(seat)} />
              </span>
            ))}
        </div>
      </div>
    </div>
  );
}

/** The seats that have a line. The last is drawn over the rest. */
const seatsOn = ({ leaders }: Course, { players, followed }: Review): number[] =>
  leaders
    ? [...leaders.filter((seat) => seat !== followed.value), followed.value]
    : [...players.lineup.keys()];

/** How far down the chart a seat is, from 0 to 100. */
const depth = ({ values, best, worst }: Course, step: number, seat: number): number =>
  Math.round((1000 * (values[step][seat] - best)) / (worst - best)) / 10;

function Lines({ course, review }: { course: Course; review: Review }) {
  const { players, events, followed } = review;
  const last = events.length;
  const every = Math.ceil((last || 1) / MOST_POINTS);
  const steps = [...course.values.keys()].filter((step) => step % every === 0 || step === last);
  const point = (step: number, seat: number) =>
    `${((100 * step) / (last || 1)).toFixed(2)} ${depth(course, step, seat)}`;
  const line = (seat: number) => `M${steps.map((step) => point(step, seat)).join("L")}`;
  const dots = course.marks.map(({ step, seat }) => `M${point(step, seat)}h0`).join("");
  return (
    <>
      <div class="timeline-axis" aria-hidden="true">
        <span>{course.label(course.best)}</span>
        <span>{course.label(course.worst)}</span>
      </div>
      <svg class="timeline-lines" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="timeline-rules" d="M0 0H100M0 50H100M0 100H100" />
        {seatsOn(course, review).map((seat) => (
          <path
            key={seat}
            class="timeline-seat"
            data-followed={course.leaders && seat === followed.value}
            style={{ "--seat": CREATURE_COLOURS[players.creature(seat)] }}
            d={line(seat)}
          />
        ))}
        <path class="timeline-marks" d={dots} />
        <path class="timeline-marks inner" d={dots} />
      </svg>
    </>
  );
}
