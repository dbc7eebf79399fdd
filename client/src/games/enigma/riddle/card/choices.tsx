// A card's choices: buttons on a screen that may guess, and a plain list on any other.

import "./choices.css";
import { t } from "../../../../i18n/words";
import { inputCutASceneShort } from "../../../../moments/moments";
import type { Action, RiddleView } from "../../../../net/protocol";
import type { Table } from "../../../../pages/table/table";
import { letterOf } from "../words";

/** Choices with no more characters than this sit two to a row. */
const SHORT = 14;

interface ChoicesProps {
  table: Table;
  riddle: Pick<RiddleView, "choices" | "struck" | "guess">;
  /** The action that a tap fills in, if this screen may guess. */
  guess?: Action | null;
}

export function Choices({ table, riddle: { choices, struck, guess: given }, guess }: ChoicesProps) {
  const picked = (guess && table.sent(guess.seat)?.value) ?? given;
  const short = choices.every((choice) => choice.length <= SHORT);
  return (
    <ul class={`card-choices bare-list ${short ? "short" : ""}`} aria-label={t("enigma.riddle.choices")}>
      {choices.map((value, index) => {
        const out = struck.includes(index);
        const look = `card-choice ${out ? "struck" : ""} ${value === picked ? "picked" : ""}`;
        const inside = <ChoiceText text={value} index={index} struck={out} />;
        const pick = (tap: MouseEvent) =>
          guess && !(tap.detail > 0 && inputCutASceneShort()) && table.act({ ...guess, value });
        return (
          <li key={value}>
            {guess ? (
              <button type="button" class={look} disabled={out} onClick={pick}>
                {inside}
              </button>
            ) : (
              <div class={look}>{inside}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export const ChoiceText = ({ text, index, struck }: { text: string; index: number; struck: boolean }) => (
  <>
    <b class="choice-letter">{letterOf(index)}</b>{" "}
    <span dir="auto" aria-hidden={struck}>
      {text}
    </span>
    {struck && <span class="unseen">{t("enigma.riddle.struck", { choice: text })}</span>}
  </>
);
