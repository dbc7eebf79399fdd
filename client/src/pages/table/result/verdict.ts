// Who won, and why, in words.

import type { GameScreens } from "../../../games/screens";
import { t } from "../../../i18n/words";
import type { Outcome } from "../../../net/protocol";
import type { Table } from "../table";

export function verdictOf(
  table: Table,
  { ending }: Pick<GameScreens, "ending">,
): { headline: string; why: string } {
  const { winners, reason } = table.play.outcome as Outcome;
  const [winner] = winners;
  if (reason === "stopped") return { headline: t("result.no-result"), why: t("result.stopped") };
  const headline = headlineOf(table, winners);
  if (reason !== "resigned") return { headline, ...ending(table) };
  const loser = 1 - winner;
  return {
    headline,
    why: table.lineup[loser].left
      ? t("result.left", { name: table.name(loser) })
      : t("result.resigned", table.who(loser)),
  };
}

function headlineOf(table: Table, winners: number[]): string {
  if (winners.length === 0) return t("result.draw");
  if (winners.length === 1 || !table.party) return t("result.wins", table.who(winners[0]));
  return t("result.shared-win", { you: winners.some(table.isYou), winners: winners.length });
}
