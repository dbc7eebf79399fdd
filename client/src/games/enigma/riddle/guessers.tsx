// Those who can guess along, with a tick for each who has.

import "./guesses.css";
import { Icon } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import type { RiddleView } from "../../../net/protocol";
import type { EnigmaTable } from "../facts";

export function guessersOf(
  { lineup, play }: EnigmaTable,
  { reader, kept_for, guessers }: RiddleView,
): number[] {
  const waits = (place: number) => !lineup[place].bot && ![play.turn, reader, kept_for].includes(place);
  return [...lineup.keys()].filter((place) => guessers.includes(place) || waits(place));
}

export function Guessers({ table, riddle }: { table: EnigmaTable; riddle: RiddleView }) {
  const places = guessersOf(table, riddle);
  if (places.length === 0) return null;
  return (
    <ul class="guessers bare-list roomy" aria-label={t("enigma.side.everyone")}>
      {places.map((place) => {
        const guessed = riddle.guessers.includes(place);
        return (
          <li key={place} class={guessed ? "guessed" : ""}>
            <Creature name={table.creature(place)} />
            {guessed && <Icon name="check" />}
            <span class="unseen">{t("enigma.side.state", { name: table.name(place), guessed })}</span>
          </li>
        );
      })}
    </ul>
  );
}
