// Those who can guess along, with a tick for each who has.

import "./guesses.css";
import { Icon } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import type { RiddleView } from "../../../net/protocol";
import { isPerson, type Players } from "../../../pages/table/players";
import type { EnigmaTable } from "../table";

export function guessersOf(
  { lineup, play }: EnigmaTable,
  { reader, kept_for, guessers }: RiddleView,
): number[] {
  const waits = (place: number) => isPerson(lineup[place]) && ![play.turn, reader, kept_for].includes(place);
  return [...lineup.keys()].filter((place) => guessers.includes(place) || waits(place));
}

export function Guessers({ table, riddle }: { table: EnigmaTable; riddle: RiddleView }) {
  const said = (name: string, guessed: boolean) => t("enigma.side.state", { name, guessed });
  return (
    <Ticks
      players={table}
      places={guessersOf(table, riddle)}
      done={riddle.guessers}
      label={t("enigma.side.everyone")}
      said={said}
    />
  );
}

interface TicksProps {
  players: Players;
  places: number[];
  done: number[];
  label: string;
  /** What a screen reader hears of one player. */
  said: (name: string, done: boolean) => string;
}

export function Ticks({ players, places, done, label, said }: TicksProps) {
  if (places.length === 0) return null;
  return (
    <ul class="guessers bare-list roomy" aria-label={label} style={{ "--count": places.length }}>
      {places.map((place) => {
        const guessed = done.includes(place);
        return (
          <li key={place} class={guessed ? "guessed" : ""}>
            <Creature name={players.creature(place)} />
            {guessed && <Icon name="check" />}
            <span class="unseen">{said(players.name(place), guessed)}</span>
          </li>
        );
      })}
    </ul>
  );
}
