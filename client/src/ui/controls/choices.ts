// The lists that selects and segments offer.

import { number } from "../../i18n/formats";
import { t } from "../../i18n/words";

export type Choices<T> = readonly (readonly [value: T, label: string])[];

export const CARD_LEVELS = ["children", "family", "tough"] as const;
const LEVELS = ["easy", "medium", "hard"] as const;
/** Of a bot or a maze. */
export type Level = (typeof LEVELS)[number];

export const levels = (): Choices<Level> => LEVELS.map((level) => [level, t(`ui.level.${level}`)]);

export const cardLevels = (): Choices<(typeof CARD_LEVELS)[number]> =>
  CARD_LEVELS.map((level) => [level, t(`enigma.lobby.level-${level}`)]);

/** Every whole number from one to another. */
export const numbers = (from: number, to: number): Choices<number> =>
  Array.from({ length: to - from + 1 }, (_, index) => [from + index, number(from + index)]);

/** Some numbers in order, and the chosen one even if a program chose it from outside them. */
export const including = (
  chosen: number | null,
  values: number[],
  label: (value: number) => string = number,
): Choices<number> =>
  [...new Set([...values, chosen ?? values[0]])]
    .sort((one, other) => one - other)
    .map((value) => [value, label(value)]);
