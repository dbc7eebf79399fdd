// Who won, and why, in words.

import { screensOf } from "../../../games/games";
import { t } from "../../../i18n/words";
import type { Outcome } from "../../../net/protocol";
import type { Table } from "../table";

export function verdictOf(table: Table): { headline: string; why: string } {
  const {
    winners: [winner],
    reason,
  } = table.play.outcome as Outcome;
  if (reason === "stopped") return { headline: t("result.no-result"), why: t("result.stopped") };
  const headline = winner === undefined ? t("result.draw") : t("result.wins", table.who(winner));
  if (reason !== "resigned") return { headline, ...screensOf(table).ending(table) };
  const loser = 1 - winner;
  return {
    headline,
    why: table.lineup[loser].left
      ? t("result.left", { name: table.name(loser) })
      : t("result.resigned", table.who(loser)),
  };
}
