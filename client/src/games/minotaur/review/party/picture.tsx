// A heat in a review: its maze uncovered, with everyone's thread, and the followed player's in red.

import "./picture.css";
import { CREATURE_COLOURS } from "../../../../art/creature-colours";
import { t } from "../../../../i18n/words";
import type { MinotaurFrame } from "../../../../net/protocol";
import { Following } from "../../../../pages/review/party/following";
import type { Review } from "../../../screens";
import { MazePicture } from "../../sheet/maze-picture";
import { Ring, Unseen } from "../picture";

/** The width of the band in which the others' threads run side by side, where a square is 10. */
const BAND = 5;

export function Picture({ review }: { review: Review<MinotaurFrame> }) {
  const { players, views, step, followed } = review;
  const { heat, maze, route, runs } = views[step];
  const runners = runs.flatMap((run, seat) =>
    run
      ? [{ ...run, seat, creature: players.creature(seat), square: run.thread[run.thread.length - 1] }]
      : [],
  );
  const own = runners.find(({ seat }) => seat === followed.value);
  const others = runners.filter((runner) => runner !== own);
  const threads = others.map(({ thread, creature }, index) => ({
    squares: thread,
    colour: CREATURE_COLOURS[creature],
    class: "another",
    shift: BAND * ((index + 0.5) / others.length - 0.5),
  }));

  return (
    <Following review={review}>
      <MazePicture
        key={heat}
        class="review-heat"
        plan={maze}
        labels
        label={t("review.minotaur.party.maze", { heat })}
        under={own && <Unseen plan={maze} seen={own.seen} />}
        threads={[
          ...threads,
          { squares: route, class: "shortest" },
          ...(own ? [{ squares: own.thread }] : []),
        ]}
        pieces={[
          ...others.map(({ square, creature }) => ({ square, creature, class: own && "another" })),
          ...(own ? [{ square: own.square, creature: own.creature }] : []),
        ]}
        passed={own?.passed}
      >
        {own && <Ring plan={maze} square={own.square} />}
      </MazePicture>
    </Following>
  );
}
