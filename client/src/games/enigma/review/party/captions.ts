// A stage of a round in words: what the whole party did, and what the followed player did.

import { t } from "../../../../i18n/words";
import type { Action, EnigmaFrame } from "../../../../net/protocol";
import type { Review } from "../../../screens";
import { boardName } from "../../board/paint";
import { OUT } from "../../board/squares";

export function caption(
  review: Review<EnigmaFrame>,
  { seat, verb }: Action,
): { text: string; remark?: string } {
  if (verb === "resign") return { text: t("review.resigns", { name: review.players.name(seat) }) };
  if (verb === "time") return { text: t("review.enigma.party.time") };
  return { text: ofEveryone(review, verb), remark: ofFollowed(review, verb) };
}

function ofEveryone({ views, step }: Review<EnigmaFrame>, verb: string): string {
  const { round, pieces, parts } = views[step];
  if (verb === "riddle") {
    const right = parts.filter((part) => part.right).length;
    return t("review.enigma.party.riddle", { round, right, players: parts.length });
  }
  if (verb === "move")
    return t("review.enigma.party.moves", {
      round,
      out: pieces.filter((piece) => piece.out_in === round).length,
    });
  const before = views[step - 1].pieces;
  const swaps = pieces.filter(({ board }, seat) => parts[seat].right && board !== before[seat].board).length;
  return t("review.enigma.party.swaps", { round, swaps });
}

function ofFollowed({ players, views, step, followed }: Review<EnigmaFrame>, verb: string): string {
  const seat = followed.value;
  const name = players.name(seat);
  const { boards, pieces, parts } = views[step];
  if (seat >= pieces.length) return t("review.party.not-joined", { name });
  const { right, clued, victim, robber, roll: face } = parts[seat];
  if (verb === "riddle") {
    if (right && clued) return t("review.enigma.party.right-with-clue", { name });
    return right ? t("review.enigma.right", { name }) : t("review.enigma.wrong", { name });
  }
  const [before, { square, board: held }] = [views[step - 1].pieces[seat], pieces[seat]];
  if (before.square === OUT) return t("review.enigma.party.is-out", { name });
  if (verb === "swap") {
    const board = boardName(boards, held);
    if (robber !== null)
      return t("review.enigma.party.robbed", { name, board, robber: players.name(robber) });
    if (victim !== null) return t("review.enigma.party.robs", { name, board, victim: players.name(victim) });
    return held === before.board
      ? t("review.enigma.keep", { name })
      : t("review.enigma.party.takes", { name, board });
  }
  if (square === OUT) return t("review.enigma.out", { name });
  if (!face) return right && clued ? t("review.enigma.party.rests", { name }) : "";
  return square === before.square
    ? t("review.enigma.party.stays", { name, face })
    : t("review.enigma.party.moved", { name, face, square });
}
