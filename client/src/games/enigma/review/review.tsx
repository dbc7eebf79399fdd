// Enigma in a review: what each event was, and how the game swung.

import { number, percent } from "../../../i18n/formats";
import { t } from "../../../i18n/words";
import type { Action, EnigmaView } from "../../../net/protocol";
import type { Course, Review, ReviewScreens } from "../../screens";
import { boardName } from "../board/paint";
import { OUT } from "../board/squares";
import { Account } from "./account";
import { commentaryOf } from "./commentary";
import { Costliest, choiceOf } from "./costliest";
import { Picture } from "./picture";

export const enigmaReview: ReviewScreens<EnigmaView> = {
  Picture,
  Commentary: ({ review }) => {
    const commentary = commentaryOf(review);
    return (
      commentary && (
        <>
          <Costliest review={review} commentary={commentary} />
          <Account review={review} commentary={commentary} />
        </>
      )
    );
  },
  caption: (review, event) => ({ text: told(review, event), remark: remarkOn(review, event) }),
  course,
  dieSides: 6,
  eventMs: ({ verb }) => (verb === "swap" || verb === "move" ? 1100 : 700),
};

function told({ players, views, step }: Review<EnigmaView>, { seat, verb, value }: Action): string {
  const name = players.name(seat);
  if (verb === "roll") return t("review.rolled", { name, face: value as number });
  if (verb === "resign") return t("review.resigns", { name });
  if (verb === "move" && value === OUT) return t("review.enigma.out", { name });
  if (verb === "move") return t("review.enigma.move", { name, square: value as string });
  if (verb !== "swap")
    return t(`review.enigma.${verb as "ask" | "clue" | "keep" | "right" | "stay" | "wrong"}`, { name });
  const { boards, pieces } = views[step - 1];
  const board = boardName(boards, value as number);
  const holders = pieces.flatMap((piece, place) => (piece.board === value ? [players.name(place)] : []));
  return holders.length > 0
    ? t("review.enigma.swap", { name, board, holders })
    : t("review.enigma.swap-spare", { name, board });
}

/** The better choice, if this was one of the costliest, or else how the seat now stands. */
function remarkOn(review: Review<EnigmaView>, { seat }: Action): string | undefined {
  const commentary = commentaryOf(review);
  if (!commentary) return undefined;
  const mistake = commentary.costliest.find(({ event }) => event + 1 === review.step);
  return mistake
    ? t("review.enigma.better", choiceOf(review, mistake.better))
    : t(`review.enigma.figure-${commentary.measure}`, { value: commentary.values[review.step][seat] });
}

function course(review: Review<EnigmaView>): Course | null {
  const commentary = commentaryOf(review);
  if (!commentary) return null;
  const { measure, values, costliest } = commentary;
  const title = t(`review.enigma.chart-${measure}`);
  const marks = costliest.map(({ event, seat }) => ({ step: event + 1, seat }));
  if (measure === "chance") return { title, values, marks, best: 1, worst: 0, label: percent };
  const worst = Math.ceil(values.reduce((most, each) => Math.max(most, ...each), 1));
  return { title, values, marks, best: 0, worst, label: number };
}
