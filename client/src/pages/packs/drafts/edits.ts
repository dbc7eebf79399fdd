// What a list of edits makes of a pack's cards.

import type { Card } from "../../../net/protocol";

/** Turning every card round, or writing one in a row. A row past the last adds a card, and null drops one. */
export type Edit = "turn" | { row: number; card: Card | null };

export const BLANK: Card = {
  question: "",
  answer: "",
  also: [],
  clues: [],
  level: null,
  choices: [],
  id: null,
};

/** The card in each row after the edits. Rows never move, so a dropped card leaves a null. */
export function afterEdits(cards: readonly (Card | null)[], edits: readonly Edit[]): (Card | null)[] {
  let rows = [...cards];
  let otherSides: (Card | null)[] = [];
  for (const edit of edits) {
    if (edit !== "turn") rows[edit.row] = edit.card;
    else [rows, otherSides] = [rows.map((card, row) => card && turned(card, otherSides[row])), rows];
  }
  return rows;
}

/** Other answers and clues belong to one side, and come back with it. A card with choices has no other side. */
function turned(card: Card, otherSide?: Card | null): Card {
  if (card.choices.length > 0) return card;
  const { also, clues } = otherSide ?? BLANK;
  return { ...card, question: card.answer, answer: card.question, also, clues };
}
