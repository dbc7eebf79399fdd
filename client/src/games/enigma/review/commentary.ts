// The solver's figures for a game, and each seat's share of them in parts that add up.

import type { EnigmaCommentary } from "../../../net/protocol";
import type { Review } from "../../screens";

export const commentaryOf = (review: Review) => review.commentary as EnigmaCommentary | null;

type Cause =
  "luck" | "choices" | "others-luck" | "others-choices" | "swaps" | "blocking" | "turns" | "resignation";

/** In tenths of a percentage point, or of a turn. The start and the parts add up to the end exactly. */
export interface Ledger {
  start: number;
  parts: { cause: Cause; amount: number }[];
  end: number;
}

export function ledgerOf(commentary: EnigmaCommentary, seat: number): Ledger {
  const { measure, values, luck, mistakes, others_luck, others_choices, blocking, turns_ended } = commentary;
  const byChance = measure === "chance";
  const own: [Cause, number][] = [
    ["luck", luck[seat]],
    ["choices", -mistakes[seat]],
  ];
  const gains: [Cause, number][] = byChance
    ? [...own, ["others-luck", others_luck[seat]], ["others-choices", others_choices[seat]]]
    : [["turns", turns_ended[seat]], ...own, ["swaps", others_choices[seat]]];
  if (Math.abs(blocking[seat]) >= 0.05) gains.push(["blocking", blocking[seat]]);
  if (commentary.resignation[seat]) gains.push(["resignation", commentary.resignation[seat]]);

  const scale = byChance ? 1000 : 10;
  const [start, end] = [values[0], values[values.length - 1]].map((each) => Math.round(scale * each[seat]));
  // A gain raises a chance, but lowers the turns to go.
  const exact = gains.map(([, gain]) => (byChance ? scale : -scale) * gain);
  const amounts = roundedToSum(exact, end - start);
  return { start, end, parts: gains.map(([cause], index) => ({ cause, amount: amounts[index] })) };
}

/** Whole numbers, as near to these as can be with that sum. One that is whole already changes last. */
export function roundedToSum(exact: number[], sum: number): number[] {
  const rounded = exact.map((value) => Math.round(value) || 0);
  const short = sum - rounded.reduce((total, value) => total + value, 0);
  const sign = Math.sign(short);
  for (let left = Math.abs(short); left > 0; left--) {
    const claims = exact.map((value, index) =>
      Math.abs(value - Math.round(value)) < 1e-6 ? -Number.MAX_VALUE : sign * (value - rounded[index]),
    );
    rounded[claims.indexOf(Math.max(...claims))] += sign;
  }
  return rounded;
}
