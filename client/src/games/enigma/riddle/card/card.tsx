// The riddle card: the question, any clue and guess, and for the reader its answer.

import "./card.css";
import type { ComponentChildren } from "preact";
import { Figure, Meander } from "../../../../art/art";
import { Creature } from "../../../../art/creature";
import { languageName } from "../../../../i18n/languages";
import { t } from "../../../../i18n/words";
import type { RiddleView, Solution } from "../../../../net/protocol";
import { Button } from "../../../../ui/controls/button";
import type { EnigmaTable } from "../../table";
import { clueInWords, guessInWords } from "../words";
import { Choices } from "./choices";
import type { Cover } from "./cover";
import { useFittedText } from "./fit";
import { inOwnLanguage, Quoting } from "./language";

interface CardProps {
  table: EnigmaTable;
  riddle: RiddleView;
  /** A TV has none, and shows no answer. */
  cover?: Cover;
}

export function RiddleCard({ table, riddle: sent, cover }: CardProps) {
  const riddle = inOwnLanguage(sent);
  const { turn } = table.play;
  const { reader } = riddle;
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
      riddle={riddle}
      choices={riddle.choices.length > 0 && <Choices table={table} riddle={riddle} guess={guess} />}
      guessed={guessInWords(table, riddle)}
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
  riddle: Pick<RiddleView, "question" | "lang" | "clue" | "clue_message" | "struck">;
  choices?: ComponentChildren;
  /** One of its choices is the thing to do, so the keyboard starts at the question. */
  picking?: boolean;
  /** A note under the question and any clue. An empty one is left out. */
  guessed: string;
  solution?: Solution | null;
  /** Beside the Sphinx. */
  caption: string;
  children?: ComponentChildren;
}

export function CardFront({
  heading,
  riddle,
  choices,
  picking,
  guessed,
  solution,
  caption,
  children,
}: FrontProps) {
  const { question, lang, struck } = riddle;
  const clue = struck.length > 0 ? "" : clueInWords(riddle);
  const text = useFittedText<HTMLDivElement>([question, clue, guessed, struck, !solution].join());
  return (
    <div class="riddle-card card-face">
      <Meander />
      {heading}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it. */}
      <div ref={text} class="riddle-text" tabIndex={0} data-next={(choices && picking) || undefined}>
        <p class="riddle-question" dir="auto" lang={lang ?? undefined}>
          {question}
        </p>
        {choices}
        {clue && (
          <p class="riddle-slip">
            <Quoting sentence={clue} quote={riddle.clue} lang={lang} />
          </p>
        )}
        {guessed && <p class="riddle-slip">{guessed}</p>}
        {solution && <Answer solution={solution} lang={lang} />}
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

/** A reader whose language is not the asker's has the answer in both. */
export function Answer({
  solution: { answer, also, own },
  lang,
}: {
  solution: Pick<Solution, "answer" | "also" | "own">;
  lang: string | null;
}) {
  return (
    <p class="riddle-slip answer">
      <b>
        <Quoting sentence={t("enigma.riddle.answer", { answer })} quote={answer} lang={lang} />
      </b>
      {also.length > 0 && <small>{t("enigma.riddle.also", { others: { or: also } })}</small>}
      {own && (
        <small>
          <Quoting
            sentence={t("enigma.riddle.answer-in", {
              language: languageName(own.lang ?? ""),
              answer: own.answer ?? "",
            })}
            quote={own.answer}
            lang={own.lang}
          />
        </small>
      )}
    </p>
  );
}
