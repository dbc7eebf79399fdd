// A card as its form shows it: lists as lines of text, and choices with a tick on the right ones.

import type { Card } from "../../../net/protocol";

export interface Fields extends Pick<Card, "question" | "answer" | "level"> {
  /** The other answers that are not choices. */
  also: string;
  clues: string;
  choices: { text: string; right: boolean }[];
}

const lines = (text: string): string[] => text.split("\n").map(tidy).filter(Boolean);
const tidy = (text: string): string => text.trim().replace(/\s+/g, " ");

export function fieldsOf({ question, answer, also, clues, level, choices }: Card): Fields {
  const named = (text: string) =>
    choices.includes(text) ? text : choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
  const right = [answer, ...also].map(named);
  return {
    question,
    answer,
    level,
    also: also.filter((text) => !named(text)).join("\n"),
    clues: clues.join("\n"),
    choices: choices.map((text) => ({ text, right: right.includes(text) })),
  };
}

/** With choices, the answer is a ticked one: that which was the answer, if it still is. */
export function cardOf(fields: Fields): Card {
  const choices = fields.choices
    .map(({ text, right }) => ({ text: tidy(text), right }))
    .filter(({ text }) => text);
  const ticked = choices.filter(({ right }) => right).map(({ text }) => text);
  const typed = tidy(fields.answer);
  const answer = fields.choices.length === 0 || ticked.includes(typed) ? typed : (ticked[0] ?? "");
  return {
    question: tidy(fields.question),
    answer,
    also: [...ticked.filter((text) => text !== answer), ...lines(fields.also)],
    clues: lines(fields.clues),
    level: fields.level,
    choices: choices.length === 1 && answer ? [] : choices.map(({ text }) => text),
    id: null,
  };
}
