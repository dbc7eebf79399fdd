// A party is too many to watch at once, so its review follows one player, who can be changed.

import "./following.css";
import type { ComponentChildren } from "preact";
import { Creature } from "../../../art/creature";
import type { Review } from "../../../games/screens";
import { t } from "../../../i18n/words";
import type { View } from "../../../net/protocol";
import { Select } from "../../../ui/controls/fields";

export type PartyReview = Review<View & { places: number[] }>;

/** The most lines on the chart, beside the followed player's. */
const LEADERS = 5;

/** The seats in the order in which they ended. */
export function byPlace({ views }: PartyReview): number[] {
  const { places } = views[views.length - 1];
  return [...places.keys()].sort((one, other) => places[one] - places[other]);
}

export const leadersOf = (review: PartyReview): number[] => byPlace(review).slice(0, LEADERS);

/** A picture, and under it whom it follows and how they are placed just then. */
export function Following({ review, children }: { review: PartyReview; children: ComponentChildren }) {
  const { players, views, step, followed } = review;
  const { places } = views[step];
  const place = places[followed.value];
  const anyAhead = places.some((each) => each > 1);
  return (
    <div class="following">
      <div>{children}</div>
      <div class="following-bar">
        <Creature name={players.creature(followed.value)} />
        <Select
          label={t("review.party.follow")}
          value={followed.value}
          choices={byPlace(review).map((seat) => [seat, players.name(seat)])}
          onChange={(seat) => (followed.value = seat)}
        />
        <b>{place && anyAhead && t("review.party.placed", { place, players: places.length })}</b>
      </div>
    </div>
  );
}
