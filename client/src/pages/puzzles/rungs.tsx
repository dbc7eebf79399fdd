// The whole ladder: each level's rungs, with their stars.

import "./rungs.css";
import { Stars } from "../../games/enigma/puzzle/stars";
import { t } from "../../i18n/words";
import type { Rung } from "../../net/protocol";
import { Button } from "../../ui/controls/button";

export const totalStars = ({ stars }: Rung): number =>
  Object.values(stars).reduce((sum, each) => sum + each, 0);

export function Rungs({ rung, open }: { rung: Rung; open(number: number): Promise<void> }) {
  const { levels, stars } = rung;
  const highest = Math.max(
    levels[levels.length - 1].first_rung,
    ...Object.keys(stars).map((solved) => +solved + 1),
  );
  return (
    <>
      <p class="note">{t("puzzle.ladder-note")}</p>
      {levels.map(({ number: level, first_rung: first, minutes }, index) => {
        const past = levels[index + 1]?.first_rung ?? highest + 1;
        return (
          <section key={level} class="rungs">
            <h3>{t("puzzle.level", { level, minutes })}</h3>
            {Array.from({ length: past - first }, (_, offset) => first + offset).map((number) => (
              <Button
                key={number}
                look="quiet"
                label={t("puzzle.rung", { number, solved: number in stars, stars: stars[number] ?? 0 })}
                pressed={number === rung.number}
                onPress={() => open(number)}
              >
                <b>{number}</b>
                {number in stars && <Stars stars={stars[number]} />}
              </Button>
            ))}
          </section>
        );
      })}
    </>
  );
}
