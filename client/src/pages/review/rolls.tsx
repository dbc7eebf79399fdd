// Every roll of a game, for anyone who suspects the dice.

import "./rolls.css";
import { Creature } from "../../art/creature";
import { Die } from "../../art/die";
import { number } from "../../i18n/formats";
import { t } from "../../i18n/words";
import type { OpenRecord } from "./record";

export function Rolls({ record, sides }: { record: OpenRecord; sides: 4 | 6 }) {
  return (
    <>
      <p class="note">{t("review.fair", { mean: (sides + 1) / 2 })}</p>
      {record.players.lineup.map(({ name, creature }, seat) => {
        const rolls = record.rolls[seat];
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
            <Faces title={t("review.fights")} faces={record.fights[seat]} />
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
