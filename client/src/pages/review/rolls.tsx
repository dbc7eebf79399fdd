// Every roll of a game, for anyone who suspects the dice.

import "./rolls.css";
import { Creature } from "../../art/creature";
import type { Review } from "../../games/screens";
import { number } from "../../i18n/formats";
import { t } from "../../i18n/words";
import { Die } from "../../ui/die";

export function Rolls({ review: { players, events }, sides }: { review: Review; sides: 4 | 6 }) {
  const thrown = (seat: number, verb: string) =>
    events.flatMap((event) => (event.seat === seat && event.verb === verb ? [event.value as number] : []));
  return (
    <>
      <p class="note">{t("review.fair", { mean: (sides + 1) / 2 })}</p>
      {players.lineup.map(({ name, creature }, seat) => {
        const rolls = thrown(seat, "roll");
        const mean = rolls.reduce((sum, face) => sum + face, 0) / (rolls.length || 1);
        return (
          <div key={seat} class="rolls">
            <h3>
              <Creature name={creature} />
              <span class="one-line">{name}</span>
            </h3>
            <p class="note">{t("review.rolls", { rolls: rolls.length, mean })}</p>
            {rolls.length > 0 && <Counts rolls={rolls} sides={sides} />}
            <Faces title={t("review.in-order")} faces={rolls} />
            <Faces title={t("review.fights")} faces={thrown(seat, "fight")} />
          </div>
        );
      })}
    </>
  );
}

function Counts({ rolls, sides }: { rolls: number[]; sides: 4 | 6 }) {
  const counts = Array.from(
    { length: sides },
    (_, index) => rolls.filter((face) => face === index + 1).length,
  );
  return (
    <div class="roll-counts">
      {counts.map((count, index) => (
        <div key={index} role="img" aria-label={t("review.face-count", { face: index + 1, count })}>
          {number(count)}
          <i style={{ height: `${(2.5 * count) / Math.max(...counts)}rem` }} />
          <Die sides={sides} face={index + 1} />
        </div>
      ))}
    </div>
  );
}

const Faces = ({ title, faces }: { title: string; faces: number[] }) =>
  faces.length > 0 ? (
    <p class="roll-faces">
      <b>{title}</b> <span>{faces.map((face) => number(face)).join(" ")}</span>
    </p>
  ) : null;
