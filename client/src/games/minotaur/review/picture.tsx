// A position of Minotaur in a review: each maze uncovered, with its thread and its shortest route.

import "./picture.css";
import { useMemo, useState } from "preact/hooks";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import type { MinotaurCommentary, MinotaurView, Plan } from "../../../net/protocol";
import type { Review } from "../../screens";
import { centre, edgePath, squaresPath, UNIT } from "../sheet/geometry";
import { MazePicture } from "../sheet/maze-picture";
import { squareOf } from "../ways";

/** On a sheet with more squares a side, a piece is so small that it gets a ring. */
const MOST_UNRINGED = 16;

export const distancesOf = (review: Review) => (review.commentary as MinotaurCommentary).distances;

export function Picture({ review }: { review: Review<MinotaurView> }) {
  const { players, events, views, step } = review;
  const [large, setLarge] = useState<number | null>(null);
  const alone = players.lineup.length === 1;
  return (
    <div class="review-mazes" data-large={alone ? "alone" : (large ?? undefined)}>
      {players.lineup.map(({ name, creature }, seat) => {
        const { turns, knockbacks } = views[step].maps[seat];
        return (
          <div key={seat} class="review-maze" data-acting={seat === events[step - 1]?.seat || undefined}>
            <div class="review-maze-sheet">
              <Maze review={review} seat={seat} />
            </div>
            <p>
              <Creature name={creature} />
              <b class="one-line">{name}</b>{" "}
              <span>
                <span>{t("review.minotaur.turns", { turns })}</span>{" "}
                <span>{t("review.minotaur.knockbacks", { knockbacks })}</span>
              </span>
            </p>
            {!alone && (
              <button
                type="button"
                aria-label={t("review.minotaur.enlarge", { name })}
                aria-pressed={seat === large}
                onClick={() => setLarge(seat === large ? null : seat)}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}

function Maze({ review, seat }: { review: Review<MinotaurView>; seat: number }) {
  const { players, views, step } = review;
  const { maps, keys, routes } = views[step];
  const [map, plan] = [maps[seat], keys[seat] as Plan];
  const square = squareOf(map);

  const shade = useMemo(() => <Unseen plan={plan} seen={Object.keys(map.seen)} />, [map.seen]);
  return (
    <MazePicture
      plan={plan}
      labels
      label={t("review.minotaur.maze", {
        name: players.name(seat),
        square,
        steps: distancesOf(review)[step][seat],
      })}
      under={shade}
      threads={[{ squares: routes[seat], class: "shortest" }, { squares: map.thread }]}
      pieces={[{ square, creature: players.creature(seat) }]}
      passed={map.passed}
    >
      <Ring plan={plan} square={square} />
    </MazePicture>
  );
}

export function Ring({ plan, square }: { plan: Plan; square: string }) {
  if (Math.max(plan.width, plan.height) <= MOST_UNRINGED) return null;
  const [cx, cy] = centre(square, plan.height);
  return <circle class="review-ring" cx={cx} cy={cy} r={1.2 * UNIT} />;
}

/** Shade over the whole floor, with a hole for each square that has been seen. */
export const Unseen = ({ plan, seen }: { plan: Plan; seen: string[] }) => (
  <path class="review-unseen" d={edgePath(plan) + squaresPath(seen, plan.height)} />
);
