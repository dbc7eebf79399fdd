// The riddle card: the question, any clue and guess, and for the reader its answer.

import "./card.css";
import { Figure, Meander } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import type { RiddleView } from "../../../net/protocol";
import { Button } from "../../../ui/button";
import type { EnigmaTable } from "../facts";
import type { Cover } from "./cover";
import { useFittedText } from "./fit";
import { clueInWords, guessInWords } from "./words";

interface CardProps {
  table: EnigmaTable;
  riddle: RiddleView;
  /** A TV has none, and shows no answer. */
  cover?: Cover;
}

export function RiddleCard({ table, riddle, cover }: CardProps) {
  const { turn } = table.play;
  const { question, reader } = riddle;
  const [clue, guess] = [clueInWords(riddle), guessInWords(table, riddle)];
  const solution = cover?.solution;
  const text = useFittedText<HTMLDivElement>([question, clue, guess, !solution].join());
  return (
    <div class="riddle-card">
      <Meander />
      {!table.onTv && (
        <h2 class="riddle-asker">
          <Creature name={table.creature(turn)} />
          <span class="one-line">{t("enigma.riddle.wants", table.who(turn))}</span>
        </h2>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it. */}
      <div ref={text} class="riddle-text" tabIndex={0}>
        <p class="riddle-question" dir="auto">
          {question}
        </p>
        {clue && <p class="riddle-slip">{clue}</p>}
        {guess && <p class="riddle-slip">{guess}</p>}
        {solution && (
          <p class="riddle-slip answer">
            <b>{t("enigma.riddle.answer", { answer: solution.answer })}</b>
            {solution.also.length > 0 && (
              <small>{t("enigma.riddle.also", { others: { or: solution.also } })}</small>
            )}
          </p>
        )}
        <div class="riddle-sphinx">
          {reader !== null && <span>{t("enigma.riddle.reads", table.who(reader))}</span>}
          <Figure name="sphinx" />
        </div>
      </div>
      {cover?.flip && reader !== null && (
        <Button class="uncover" icon={solution ? "lock" : "eye"} onPress={cover.flip}>
          {solution ? t("enigma.riddle.cover") : t("enigma.riddle.uncover", table.who(reader))}
        </Button>
      )}
      <Meander />
    </div>
  );
}
