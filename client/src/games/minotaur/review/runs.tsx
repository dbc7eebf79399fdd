// The figures of each run, side by side.

import "./runs.css";
import { Creature } from "../../../art/creature";
import { number } from "../../../i18n/formats";
import { t } from "../../../i18n/words";
import type { MinotaurView } from "../../../net/protocol";
import type { Review } from "../../screens";
import { distancesOf } from "./picture";

export function Runs({ review }: { review: Review<MinotaurView> }) {
  const { players, events, views } = review;
  const { maps } = views[events.length];
  const distances = distancesOf(review);
  const rows = [
    ["turns", maps.map((map) => map.turns)],
    [
      "steps",
      maps.map((_, place) => events.filter(({ seat, verb }) => seat === place && verb === "step").length),
    ],
    ["shortest", distances[0]],
    ["left", distances[events.length]],
    ["seen", maps.map((map) => Object.keys(map.seen).length)],
    ["knockbacks", maps.map((map) => map.knockbacks)],
  ] as const;
  return (
    <section class="panel stack">
      <table class="review-runs">
        <thead>
          <tr>
            <th scope="col">
              <h3>{t("review.minotaur.runs")}</h3>
            </th>
            {players.lineup.map(({ name, creature }) => (
              <th key={creature} scope="col">
                <Creature name={creature} />
                <div class="one-line">{name}</div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, figures]) => (
            <tr key={name}>
              <th scope="row">{t(`review.minotaur.row-${name}`)}</th>
              {figures.map((figure, seat) => (
                <td key={seat}>{number(figure)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t("review.minotaur.key")}</p>
    </section>
  );
}
