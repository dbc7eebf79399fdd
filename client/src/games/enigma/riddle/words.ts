// Where a riddle stands, in words.

import { t, worded } from "../../../i18n/words";
import type { RiddleView } from "../../../net/protocol";
import type { EnigmaTable } from "../table";
import { inOwnLanguage } from "./card/language";

export const letterOf = (index: number): string =>
  index < 26 ? String.fromCharCode(65 + index) : String(index + 1);

export const choicesInWords = ({ choices }: Pick<RiddleView, "choices">): string[] =>
  choices.map((choice, index) => t("riddle.choice", { letter: letterOf(index), choice }));

export const clueInWords = ({ clue, clue_message }: Pick<RiddleView, "clue" | "clue_message">): string =>
  clue === null
    ? ""
    : t("enigma.riddle.clue", { aloud: clue === "", clue: clue_message ? worded(clue_message, clue) : clue });

export const guessInWords = (table: EnigmaTable, { guess }: RiddleView): string =>
  guess === null ? "" : t("enigma.riddle.guessed", { ...table.who(table.play.turn), aloud: !guess, guess });

/** Who is being waited for, if it is not simply the asker. */
export function waitInWords(table: EnigmaTable, riddle: RiddleView): string {
  const { reader, kept_for, waits_for, clue_owed } = riddle;
  const asker = table.who(table.play.turn);
  if (waits_for === "claim") return t("enigma.riddle.refused");
  if (reader !== null && waits_for === "verdict") return t("enigma.riddle.deciding", table.who(reader));
  if (reader !== null && clue_owed)
    return table.isYou(reader)
      ? t("enigma.riddle.clue-wanted", asker)
      : t("enigma.riddle.clue-owed", table.who(reader));
  if (kept_for === null) return "";
  if (waits_for === "verdict") return t("enigma.riddle.kept", { ...asker, reader: table.name(kept_for) });
  return t("enigma.riddle.reader-away", table.who(kept_for));
}

/** The card as a screen reader hears it. The answer is left out, since others may be listening. */
export function riddleInWords(table: EnigmaTable): string[] {
  if (!table.play.riddle) return [];
  const riddle = inOwnLanguage(table.play.riddle);
  return [
    riddle.reader === null ? "" : t("enigma.riddle.reads", table.who(riddle.reader)),
    riddle.question,
    ...choicesInWords(riddle),
    clueInWords(riddle),
    guessInWords(table, riddle),
    waitInWords(table, riddle),
  ].filter(Boolean);
}
