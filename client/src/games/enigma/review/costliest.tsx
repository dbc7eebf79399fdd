// The choices that cost most, each with the better one. A tap goes to it.

import "../../../pages/review/jumps.css";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import type { EnigmaCommentary, EnigmaView } from "../../../net/protocol";
import type { Review } from "../../screens";
import { boardName } from "../board/paint";
import { OUT } from "../board/squares";

/** An event of a record, such as "0 swap 2", as the arguments of a message. */
export function choiceOf({ views }: Review<EnigmaView>, event: string): { verb: string; what: string } {
  const [, verb, value = ""] = event.split(" ");
  if (verb === "swap") return { verb, what: boardName(views[0].boards, Number(value)) };
  return { verb: value === OUT ? OUT : verb, what: value };
}

export function Costliest({
  review,
  commentary,
}: {
  review: Review<EnigmaView>;
  commentary: EnigmaCommentary;
}) {
  const { players, goTo } = review;
  const { costliest, measure } = commentary;
  return (
    <section class="panel stack">
      <h3>{t("review.enigma.costliest")}</h3>
      {costliest.length === 0 ? (
        <p class="note">{t("review.enigma.flawless")}</p>
      ) : (
        <ol class="bare-list review-jumps">
          {costliest.map(({ event, seat, chosen, better, cost }) => (
            <li key={event}>
              <button type="button" onClick={() => goTo(event + 1)}>
                <Creature name={players.creature(seat)} />
                <span>
                  <b>{t("review.enigma.chose", { name: players.name(seat), ...choiceOf(review, chosen) })}</b>{" "}
                  {t("review.enigma.better", choiceOf(review, better))}
                </span>{" "}
                <small>{t(`review.enigma.cost-${measure}`, { cost })}</small>
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
