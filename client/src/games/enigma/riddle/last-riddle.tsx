// A riddle that is settled: its answer, and everyone's guesses.

import "./guesses.css";
import { Icon } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import type { SideGuess } from "../../../net/protocol";
import type { Players } from "../../../pages/table/players";
import { detailsOf, type EnigmaTable, lastRiddle } from "../table";
import { Quoting, settledCard } from "./card/language";

export function LastRiddle({ table }: { table: EnigmaTable }) {
  const line = lastRiddle(table.play);
  if (!line) return null;
  const { asides = [] } = detailsOf("verdict", line);
  const { question, answer, lang } = settledCard(table, line);
  return (
    <section class="last-riddle" aria-label={t("enigma.race.last-riddle")}>
      <p dir="auto" lang={lang ?? undefined}>
        {question}
      </p>
      <b>
        <Quoting sentence={t("enigma.riddle.answer", { answer })} quote={answer} lang={lang} />
      </b>
      <Guesses players={table} guesses={asides} />
    </section>
  );
}

export const guessTold = (players: Players, { seat, guess, right }: SideGuess): string =>
  t("enigma.side.guess", { name: players.name(seat), guess, right });

export function Guesses({ players, guesses }: { players: Players; guesses: SideGuess[] }) {
  if (guesses.length === 0) return null;
  return (
    <ul class={`guesses bare-list ${guesses.length > 4 ? "many" : ""}`}>
      {guesses.map((each, index) => (
        <li key={each.seat} class={each.right ? "right" : ""} style={{ "--index": index / guesses.length }}>
          <Creature name={players.creature(each.seat)} />
          <span class="one-line" dir="auto" aria-hidden="true">
            {each.guess}
          </span>
          <Icon name={each.right ? "check" : "cross"} />
          <span class="unseen">{guessTold(players, each)}</span>
        </li>
      ))}
    </ul>
  );
}
