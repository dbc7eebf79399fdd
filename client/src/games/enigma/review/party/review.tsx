// A party of Enigma in a review: the followed player's board, the race, and how everyone ended.

import { number } from "../../../../i18n/formats";
import { t } from "../../../../i18n/words";
import type { EnigmaFrame, PartyPiece } from "../../../../net/protocol";
import { Following, leadersOf } from "../../../../pages/review/party/following";
import { Standings } from "../../../../pages/review/party/standings";
import type { Course, Review, ReviewScreens } from "../../../screens";
import { OUT, rowsBetween } from "../../board/squares";
import { Boards } from "../picture";
import { caption } from "./captions";

type Props = { review: Review<EnigmaFrame> };

export const enigmaPartyReview: ReviewScreens<EnigmaFrame> = {
  Picture,
  Commentary,
  caption,
  course,
  dieSides: 6,
  eventMs: ({ verb }) => (verb === "riddle" ? 1400 : 2000),
};

/** Going out of the door counts as the last row. */
const rowsToGo = ({ square, goal }: PartyPiece): number =>
  square === OUT ? 0 : rowsBetween(square, goal) + 1;

function Picture({ review }: Props) {
  const { players, views, step, followed } = review;
  const seat = followed.value < views[step].pieces.length ? followed.value : 0;
  return (
    <Following review={review}>
      <Boards players={players} view={views[step]} seat={seat} />
    </Following>
  );
}

function Commentary({ review }: Props) {
  const { events, views } = review;
  const { pieces } = views[events.length];
  const swaps = views.filter((_, step) => events[step - 1]?.verb === "swap");
  const timesRobbed = (seat: number) =>
    swaps.filter(({ parts }) => typeof parts[seat]?.robber === "number").length;
  return (
    <Standings
      review={review}
      columns={[
        [t("review.enigma.party.rows"), pieces.map(rowsToGo)],
        [t("review.enigma.party.solved"), pieces.map(({ solved }) => solved)],
        [t("review.enigma.party.times-robbed"), pieces.map((_, seat) => timesRobbed(seat))],
      ]}
    />
  );
}

function course(review: Review<EnigmaFrame>): Course {
  const { players, views } = review;
  const worst = views[0].rows;
  const values = views.map(({ pieces }) =>
    players.lineup.map((_, seat) => (pieces[seat] ? rowsToGo(pieces[seat]) : worst)),
  );
  const title = t("review.enigma.party.chart");
  return { title, values, marks: [], best: 0, worst, label: number, leaders: leadersOf(review) };
}
