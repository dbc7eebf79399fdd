// Minotaur in a review: what each event was, and how near the treasure each explorer came.

import { number } from "../../../i18n/formats";
import { t } from "../../../i18n/words";
import type { Action, MinotaurView } from "../../../net/protocol";
import type { Course, Review, ReviewScreens } from "../../screens";
import { squareOf } from "../ways";
import { distancesOf, Picture } from "./picture";
import { Runs } from "./runs";

export const minotaurReview: ReviewScreens<MinotaurView> = {
  Picture,
  Commentary: Runs,
  caption: (review, event) => {
    const { stage } = review.views[review.step].maps[event.seat];
    const ended = stage === "knocked-out" || stage === "out-of-turns";
    const name = review.players.name(event.seat);
    return { text: told(review, event), remark: ended ? t(`review.minotaur.${stage}`, { name }) : undefined };
  },
  course,
  unwon: ({ players }) =>
    players.lineup.length === 1 ? t("review.minotaur.no-treasure", { name: players.name(0) }) : "",
  dieSides: 4,
  eventMs: ({ verb }) => (verb === "step" ? 260 : verb === "roll" ? 550 : 1200),
};

function told({ players, views, step }: Review<MinotaurView>, { seat, verb, value }: Action): string {
  const name = players.name(seat);
  const [before, map] = [views[step - 1].maps[seat], views[step].maps[seat]];
  const square = squareOf(map);
  const face = value as number;
  if (verb === "roll") return t("review.rolled", { name, face });
  if (verb === "resign") return t("review.resigns", { name });
  if (verb === "fight") {
    return map.knockbacks > before.knockbacks
      ? t("review.minotaur.knocked-back", { name, face, square })
      : t("review.minotaur.gets-by", { name, face });
  }
  if (map.stage === "finished") return t("review.minotaur.treasure", { name, square });
  if (map.stage === "fight") return t("review.minotaur.meets", { name, square });
  return t("review.minotaur.step", { name, direction: value as string, square });
}

function course(review: Review<MinotaurView>): Course {
  const values = distancesOf(review);
  const marks = review.events.flatMap(({ seat, verb }, index) =>
    verb === "fight" ? [{ step: index + 1, seat }] : [],
  );
  const worst = values.reduce((most, each) => Math.max(most, ...each), 1);
  return { title: t("review.minotaur.chart"), values, marks, best: 0, worst, label: number };
}
