// How everyone in a party ended, with a few figures each. A name is a button that follows its player.

import "./standings.css";
import { Creature } from "../../../art/creature";
import { number } from "../../../i18n/formats";
import { t } from "../../../i18n/words";
import { byPlace, type PartyReview } from "./following";

type Column = [heading: string, bySeat: number[]];

export function Standings({ review, columns }: { review: PartyReview; columns: Column[] }) {
  const { players, views, followed } = review;
  const { places } = views[views.length - 1];
  return (
    <section class="panel stack">
      <table class="party-standings">
        <thead>
          <tr>
            <th scope="col">
              <h3>{t("review.party.standings")}</h3>
            </th>
            {columns.map(([heading]) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byPlace(review).map((seat) => (
            <tr key={seat} data-followed={seat === followed.value || undefined}>
              <th scope="row">
                <button
                  type="button"
                  aria-pressed={seat === followed.value}
                  onClick={() => (followed.value = seat)}
                >
                  <small>{t("result.place", { place: places[seat] })}</small>{" "}
                  <Creature name={players.creature(seat)} />
                  <span class="one-line">{players.name(seat)}</span>
                </button>
              </th>
              {columns.map(([heading, figures]) => (
                <td key={heading}>{number(figures[seat])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t("review.party.tap-to-follow")}</p>
    </section>
  );
}
