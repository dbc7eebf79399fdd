// The riddle card: the question, any clue and guess, and for the reader its answer.

import "./card.css";
import type { ComponentChildren } from "preact";
import { Figure, Meander } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import type { RiddleView, Solution } from "../../../net/protocol";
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
  const solution = cover?.solution;
  const heading = !table.onTv && (
    <h2 class="riddle-asker">
      <Creature name={table.creature(turn)} />
      <span class="one-line">{t("enigma.riddle.wants", table.who(turn))}</span>
    </h2>
  );
  return (
    <CardFront
      heading={heading}
      question={question}
      slips={[clueInWords(riddle), guessInWords(table, riddle)]}
      solution={solution}
      caption={reader === null ? "" : t("enigma.riddle.reads", table.who(reader))}
    >
      {cover?.flip && reader !== null && (
        <Button class="uncover" icon={solution ? "lock" : "eye"} onPress={cover.flip}>
          {solution ? t("enigma.riddle.cover") : t("enigma.riddle.uncover", table.who(reader))}
        </Button>
      )}
    </CardFront>
  );
}

interface FrontProps {
  heading?: ComponentChildren;
  question: string;
  /** Notes under the question. An empty one is left out. */
  slips: string[];
  solution?: Solution | null;
  /** Beside the Sphinx. */
  caption: string;
  children?: ComponentChildren;
}

export function CardFront({ heading, question, slips, solution, caption, children }: FrontProps) {
  const text = useFittedText<HTMLDivElement>([question, slips, !solution].join());
  return (
    <div class="riddle-card">
      <Meander />
      {heading}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it. */}
      <div ref={text} class="riddle-text" tabIndex={0}>
        <p class="riddle-question" dir="auto">
          {question}
        </p>
        {slips.map(
          (slip, index) =>
            slip && (
              <p key={index} class="riddle-slip">
                {slip}
              </p>
            ),
        )}
        {solution && (
          <p class="riddle-slip answer">
            <b>{t("enigma.riddle.answer", { answer: solution.answer })}</b>
            {solution.also.length > 0 && (
              <small>{t("enigma.riddle.also", { others: { or: solution.also } })}</small>
            )}
          </p>
        )}
        <div class="riddle-sphinx">
          {caption && <span>{caption}</span>}
          <Figure name="sphinx" />
        </div>
      </div>
      {children}
      <Meander />
    </div>
  );
}
