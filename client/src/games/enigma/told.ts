// Enigma's story in sentences.

import { t } from "../../i18n/words";
import type { StoryLine } from "../../net/protocol";
import { boardName } from "./board/paint";
import { OUT } from "./board/squares";
import { settledCard } from "./riddle/card/language";
import { detailsOf, type EnigmaTable } from "./table";

export function told(table: EnigmaTable, line: StoryLine): string {
  const who = table.who(line.seat);
  switch (line.kind) {
    case "move": {
      const { roll, to } = detailsOf("move", line);
      if (to === OUT) return t("enigma.told.out", { ...who, roll });
      return t("enigma.told.move", { ...who, roll, square: to });
    }
    case "stay": {
      const { roll, blocked_by } = detailsOf("move", line);
      if (blocked_by === undefined) return t("enigma.told.stay", { ...who, roll });
      return t("enigma.told.blocked", { ...who, roll, partner: table.name(blocked_by) });
    }
    case "keep": {
      const board = boardName(table.play.boards, detailsOf("keep", line).board);
      return t("enigma.told.keep", { ...who, board });
    }
    case "swap":
      return swap(table, line);
    case "right":
    case "wrong": {
      const { answer } = settledCard(table, line);
      if (detailsOf("verdict", line).guess?.toLowerCase() === answer.toLowerCase())
        return verdict(table, line);
      return answer ? `${verdict(table, line)} ${t("enigma.told.answer", { answer })}` : verdict(table, line);
    }
    case "clue":
    case "resign":
      return t(`enigma.told.${line.kind}`, who);
    default:
      return "";
  }
}

function swap(table: EnigmaTable, line: StoryLine): string {
  const { took, from } = detailsOf("swap", line);
  const taking = { ...table.who(line.seat), board: boardName(table.play.boards, took) };
  if (from.length === 0) return t("enigma.told.spare", taking);
  const others = from.filter((place) => !table.isYou(place)).map(table.name);
  if (others.length === from.length) return t("enigma.told.swap", { ...taking, losers: others });
  return t("enigma.told.swap-yours", { ...taking, alone: others.length === 0, partner: others });
}

/** Who solved or missed a riddle, with any guess that they typed. */
export function verdict(table: EnigmaTable, line: StoryLine): string {
  const { by, guess, match } = detailsOf("verdict", line);
  const who = table.who(line.seat);
  const right = line.kind === "right";
  if (by === "gave-up") return t("enigma.told.gave-up", who);
  if (!guess) return t(right ? "enigma.told.right" : "enigma.told.wrong", who);
  if (!right) return t("enigma.told.wrong-with", { ...who, guess });
  if (by === "claim") return t("enigma.told.claimed", { ...who, guess });
  if (by === "reader") return t("enigma.told.allowed", { ...who, guess });
  return t("enigma.told.right-with", { ...who, guess, match: match ?? "exact" });
}
