// A game of Minotaur in words: its rules, its story, how it ended, and its awards.

import { t } from "../../i18n/words";
import type { Award, HouseRules, Outcome, StoryLine } from "../../net/protocol";
import type { Table } from "../../pages/table/table";
import { type MinotaurTable, optionsOf, type RunTable } from "./table";

/** How a maze is run, in any kind of game. */
export function runRules(house: HouseRules): string[] {
  const minotaurs = house.most_minotaurs;
  const lines = [
    t("minotaur.rules.explore", { shown: house.treasure_shown }),
    house.glint && t("minotaur.rules.glint"),
    house.pencil && t("minotaur.rules.pencil"),
    minotaurs > 0 && t("minotaur.rules.fight", { stay: house.minotaurs_stay }),
    minotaurs > 0 && t("minotaur.rules.knock-out", { limit: house.knockback_limit }),
    house.turn_limit && t("minotaur.rules.turn-limit", { limit: house.turn_limit }),
  ];
  return lines.filter((line): line is string => typeof line === "string");
}

export function rules(table: Table): string[] {
  const { mode, dealt, house_rules: house } = optionsOf(table);
  const alone = mode === "tally" && table.lineup.length === 1;
  const lines = [
    t(dealt || alone ? "minotaur.rules.dealt" : "minotaur.rules.draw", { minotaurs: house.most_minotaurs }),
    !dealt && !alone && t(house.free_design ? "minotaur.rules.free-design" : "maze.hand-check"),
    ...runRules(house),
    alone
      ? t("minotaur.rules.alone")
      : mode === "tally"
        ? t("minotaur.rules.tally")
        : t("minotaur.rules.race", { mustFinish: house.survivor_must_finish }),
  ];
  return lines.filter((line): line is string => typeof line === "string");
}

interface Details {
  roll: number;
  to: string;
  at: string;
  turns: number;
  source?: string;
}

export function told(table: MinotaurTable, { seat, kind, details }: StoryLine): string {
  const who = table.who(seat);
  const { roll, to, at, turns, source = "own" } = (details ?? {}) as unknown as Details;
  switch (kind) {
    case "designed":
      return t("minotaur.told.designed", { ...who, source });
    case "walked":
    case "knocked-back":
      return t(`minotaur.told.${kind}`, { ...who, roll, square: to });
    case "met":
      return t("minotaur.told.met", { ...who, square: at });
    case "finished":
      return t("minotaur.told.finished", { ...who, turns });
    case "took-back":
    case "got-by":
    case "knocked-out":
    case "out-of-turns":
    case "resigned":
      return t(`minotaur.told.${kind}`, who);
    default:
      return "";
  }
}

export function ending(table: MinotaurTable): { headline?: string; why: string } {
  const { maps, outcome } = table.play;
  const { winners, reason } = outcome as Outcome;
  if (maps.length === 1) return loneEnding(table);
  const [winner = 0] = winners;
  const [turns, others] = [maps[winner].turns, maps[1 - winner].turns];
  switch (reason) {
    case "treasure":
      return { why: t("minotaur.told.finished", { ...table.who(winner), turns }) };
    case "knocked-out":
    case "out-of-turns":
      return { why: t(`minotaur.told.${reason}`, table.who(1 - winner)) };
    case "only-finisher":
      return { why: t("minotaur.end.only-finisher", table.who(winner)) };
    case "fewer-turns":
      return { why: t("minotaur.end.fewer-turns", { ...table.who(winner), turns, others }) };
    case "equal-turns":
      return { why: t("minotaur.end.equal-turns", { turns }) };
    default:
      return { why: t("minotaur.end.nobody-finished") };
  }
}

/** Someone alone neither wins nor draws: they find the treasure, or they do not. */
function loneEnding(table: MinotaurTable): { headline: string; why: string } {
  const [{ stage, turns, knockbacks }] = table.play.maps;
  const found = stage === "finished";
  const why = t(found ? "minotaur.end.lone-found" : "minotaur.end.lone-lost", { turns, knockbacks });
  return {
    headline: found ? t("minotaur.end.found", table.who(0)) : standingOf(table, 0),
    why: table.view.guided ? t("minotaur.guide.over") : why,
  };
}

/** How a run stands, in a few words. */
export function standingOf({ play }: RunTable, place: number): string {
  if (play.maps.length === 0) return "";
  const { stage, turns } = play.maps[place];
  if (stage === "finished") return t("minotaur.standing.finished", { turns });
  if (stage === "knocked-out" || stage === "out-of-turns" || stage === "resigned")
    return t(`minotaur.standing.${stage}`);
  return t("minotaur.standing.searching", { turns });
}

type AwardKind = "cruellest-maze" | "luckiest-dice" | "minotaur-tamer" | "dead-ends";

export const award = ({ kind, count }: Award) => ({
  title: t(`minotaur.award.${kind as AwardKind}.title`),
  detail: t(`minotaur.award.${kind as AwardKind}.detail`, { count }),
});
