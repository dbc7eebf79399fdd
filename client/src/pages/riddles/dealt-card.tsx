// The open card: its question, any choices, the clues given so far, and the answer once it is uncovered.

import "../../games/enigma/riddle/card/card.css";
import "../../games/enigma/riddle/card/choices.css";
import { Figure, Meander } from "../../art/art";
import { Answer } from "../../games/enigma/riddle/card/card";
import { ChoiceText } from "../../games/enigma/riddle/card/choices";
import { useFittedText } from "../../games/enigma/riddle/card/fit";
import { Quoting } from "../../games/enigma/riddle/card/language";
import { t, worded } from "../../i18n/words";
import type { DealtCard } from "../../net/protocol";
import { cluesShown, isRepeat, uncovered } from "./dealer";

/** A card's clues, hardest first. One that has none of its own may have one that Clew made up. */
export function cluesOf({ card, struck, spelling_clue }: DealtCard): string[] {
  if (struck.length > 0)
    return [t("riddle.clue.not", { choices: { or: struck.map((at) => card.choices[at]) } })];
  return spelling_clue ? [worded(spelling_clue)] : card.clues;
}

export function OpenCard({ dealt }: { dealt: DealtCard }) {
  const { card, lang, struck } = dealt;
  const clues = struck.length > 0 ? [] : cluesOf(dealt).slice(0, cluesShown.value);
  const text = useFittedText<HTMLDivElement>([card.question, card.choices, clues, uncovered.value].join());
  return (
    <div class="riddle-card card-face">
      <Meander />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it. */}
      <div ref={text} class="riddle-text" tabIndex={0}>
        <p class="riddle-question" dir="auto" lang={lang ?? undefined}>
          {card.question}
        </p>
        {card.choices.length > 0 && <Choices {...dealt} />}
        {clues.map((clue, index) => (
          <p key={index} class="riddle-slip">
            <Quoting
              sentence={t("enigma.riddle.clue", { aloud: false, clue })}
              quote={card.clues[index]}
              lang={lang}
            />
          </p>
        ))}
        {uncovered.value && <Answer solution={{ ...card, own: null }} lang={lang} />}
        <div class="riddle-sphinx">
          {isRepeat.value && <span>{t("dealer.repeat")}</span>}
          <Figure name="sphinx" />
        </div>
      </div>
      <Meander />
    </div>
  );
}

const Choices = ({ card, struck, right_choices }: DealtCard) => (
  <ul class="card-choices bare-list" aria-label={t("enigma.riddle.choices")}>
    {card.choices.map((choice, index) => {
      const out = cluesShown.value > 0 && struck.includes(index);
      const right = uncovered.value && right_choices.includes(index);
      return (
        <li key={choice} class={`card-choice ${out ? "struck" : ""} ${right ? "picked" : ""}`}>
          <ChoiceText text={choice} index={index} struck={out} />
        </li>
      );
    })}
  </ul>
);
