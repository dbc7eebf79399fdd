// What the screens read off a view of a party of Enigma.

import { momentIsDue } from "../../../moments/moments";
import type { EnigmaPartyView, PartyGuess, PartySwap } from "../../../net/protocol";
import type { Table } from "../../../pages/table/table";

export type PartyTable = Table<EnigmaPartyView>;

interface Robbery extends PartySwap {
  victim: number;
  left_with: number;
}

export const robberiesOf = ({ swaps }: EnigmaPartyView): Robbery[] =>
  swaps.filter((swap): swap is Robbery => swap.victim !== null);

/** The seats, best placed first. */
export const ranking = ({ places }: EnigmaPartyView): number[] =>
  [...places.keys()].sort((one, other) => places[one] - places[other]);

/** Places mean nothing while everyone is level. */
export const arePlaced = ({ places }: EnigmaPartyView): boolean => places.some((place) => place > 1);

/** The seats that have a part in this step, and those of them that have played it. */
export function partsOf({ play: { acted }, lineup }: PartyTable) {
  const places = [...acted.keys()].filter((place) => acted[place] || lineup[place].awaited);
  return { places, done: places.filter((place) => acted[place]) };
}

export const guessOf = ({ reveal }: EnigmaPartyView, place: number): PartyGuess | undefined =>
  reveal?.guesses.find(({ seats }) => seats.includes(place));

/** The step to draw. The moves arrive with the next card, which waits until the pieces have hopped. */
export const stepOf = ({ stage }: EnigmaPartyView) =>
  stage === "riddle" && momentIsDue("hop") ? "hop" : stage;

export type Step = ReturnType<typeof stepOf>;
