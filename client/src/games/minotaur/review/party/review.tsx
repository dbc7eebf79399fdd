// A party of Minotaur in a review: the heats one by one, the points, and how everyone ended.

import "../../../../pages/review/jumps.css";
import { Figure } from "../../../../art/art";
import { Creature } from "../../../../art/creature";
import { number } from "../../../../i18n/formats";
import { t } from "../../../../i18n/words";
import type { MinotaurFrame } from "../../../../net/protocol";
import { leadersOf } from "../../../../pages/review/party/following";
import { Standings } from "../../../../pages/review/party/standings";
import type { Course, Review, ReviewScreens } from "../../../screens";
import { caption, heatBegins } from "./captions";
import { Picture } from "./picture";

type Props = { review: Review<MinotaurFrame> };

export const minotaurPartyReview: ReviewScreens<MinotaurFrame> = {
  Picture,
  Commentary: ({ review }) => (
    <>
      <Heats review={review} />
      <Results review={review} />
    </>
  ),
  caption,
  course,
  dieSides: 4,
  eventMs: ({ verb }) => (verb === "turn" ? 800 : 2200),
};

/** A tap on a heat goes to its beginning. */
function Heats({ review: { players, views, goTo } }: Props) {
  const firsts = [...views.keys()].filter((step) => views[step].heat !== views[step - 1]?.heat);
  return (
    <section class="panel stack">
      <h3>{t("review.minotaur.party.heats")}</h3>
      <ol class="bare-list review-jumps">
        {firsts.map((step) => {
          const { designer } = views[step];
          return (
            <li key={step}>
              <button type="button" onClick={() => goTo(step)}>
                {designer === null ? <Figure name="clew" /> : <Creature name={players.creature(designer)} />}
                <span>
                  <b>{heatBegins(players, views[step])}</b>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="note">{t("review.minotaur.party.key")}</p>
    </section>
  );
}

function Results({ review }: Props) {
  const { events, views } = review;
  const { points } = views[events.length];
  const lasts = views.filter(({ heat }, step) => heat !== views[step + 1]?.heat);
  const found = (seat: number) => lasts.filter(({ runs }) => runs[seat]?.stage === "finished").length;
  return (
    <Standings
      review={review}
      columns={[
        [t("review.minotaur.party.treasures"), points.map((_, seat) => found(seat))],
        [t("review.minotaur.party.points"), points],
      ]}
    />
  );
}

function course(review: Review<MinotaurFrame>): Course {
  const { players, views } = review;
  const values = views.map(({ points }) => players.lineup.map((_, seat) => points[seat] ?? 0));
  const best = Math.max(1, ...values[values.length - 1]);
  const title = t("review.minotaur.party.chart");
  return { title, values, marks: [], best, worst: 0, label: number, leaders: leadersOf(review) };
}
