// The riddle card: the question, any clue and guess, and for the reader its answer.

import "./card.css";
import type { ComponentChildren } from "preact";
import { Figure, Meander } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import type { RiddleView, Solution } from "../../../net/protocol";
import { Button } from "../../../ui/button";
import type { EnigmaTable } from "../facts";
import { Choices } from "./choices";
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
  // Nobody picks a choice while the answer is in sight.
  const guess = !table.onTv && !solution ? (table.offers("guess")[0] ?? riddle.aside) : null;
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
      choices={riddle.choices.length > 0 && <Choices table={table} riddle={riddle} guess={guess} />}
      slips={[riddle.struck.length > 0 ? "" : clueInWords(riddle), guessInWords(table, riddle)]}
      picking={!!guess}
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
  choices?: ComponentChildren;
  /** One of its choices is the thing to do, so the keyboard starts at the question. */
  picking?: boolean;
  /** Notes under the question. An empty one is left out. */
  slips: string[];
  solution?: Solution | null;
  /** Beside the Sphinx. */
  caption: string;
  children?: ComponentChildren;
}

export function CardFront({
  heading,
  question,
  choices,
  picking,
  slips,
  solution,
  caption,
  children,
}: FrontProps) {
  const text = useFittedText<HTMLDivElement>([question, slips, !solution].join());
  return (
    <div class="riddle-card">
      <Meander />
      {heading}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it. */}
      <div ref={text} class="riddle-text" tabIndex={0} data-next={(choices && picking) || undefined}>
        <p class="riddle-question" dir="auto">
          {question}
        </p>
        {choices}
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
