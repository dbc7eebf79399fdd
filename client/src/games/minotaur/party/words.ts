// A party of Minotaur in words: its rules, its heats, its story, how it ended, and its awards.

import { t } from "../../../i18n/words";
import type { Award, Runner, StoryLine } from "../../../net/protocol";
import type { Table } from "../../../pages/table/table";
import { optionsOf } from "../table";
import { award as classicAward, runRules } from "../words";
import { byPlace, designerOf, finishersOf, type PartyTable, runnersOf } from "./table";

export function rules(table: Table): string[] {
  const { dealt, house_rules: house } = optionsOf(table);
  const duel = !dealt && table.lineup.length === 2;
  return [
    ...(dealt
      ? [t("minotaur.heats.rules.dealt")]
      : [
          t("minotaur.heats.rules.draw", { minotaurs: house.most_minotaurs }),
          t(house.free_design ? "minotaur.rules.free-design" : "maze.hand-check"),
          t("minotaur.heats.rules.heats"),
        ]),
    ...runRules(house),
    t("minotaur.heats.rules.dice"),
    duel ? t("minotaur.heats.rules.duel") : t("minotaur.heats.rules.points", { dealt }),
  ];
}

export const heatNumber = ({ play }: PartyTable): string =>
  t("minotaur.heats.number", { heat: play.heat, heats: play.designers.length });

export function whoseMaze(table: PartyTable): string {
  const designer = designerOf(table);
  return designer === null ? t("minotaur.heats.clews-maze") : t("minotaur.heats.maze", table.who(designer));
}

/** How many are still inside, and the turns to beat. */
export const heatInWords = (table: PartyTable): string =>
  t("minotaur.heats.inside", {
    inside: runnersOf(table).filter(({ state }) => state === "running").length,
    best: finishersOf(table)[0]?.turns ?? 0,
  });

export const runnerInWords = (name: string, { state, turns, knockbacks }: Runner): string =>
  t("minotaur.heats.runner", { name, state, turns, knockbacks });

export function told(table: PartyTable, { seat, kind, details }: StoryLine): string {
  const { turns, heat, finished, of } = (details ?? {}) as Record<string, number>;
  if (kind === "finished") return t("minotaur.told.finished", { ...table.who(seat), turns });
  if (kind === "joined") return t("minotaur.heats.joined", table.who(seat));
  return kind === "heat-over" ? t("minotaur.heats.over", { heat, finished, runners: of }) : "";
}

export function ending(table: PartyTable): { why: string } {
  const { points } = table.play;
  return { why: t("minotaur.heats.ending", { points: points[byPlace(table)[0]] }) };
}

export const standing = ({ play }: PartyTable, place: number): string =>
  t("minotaur.heats.points", { points: play.points[place] ?? 0 });

/** A seat's place, and what the last heat gave it. */
export function scoreInWords(table: PartyTable, seat: number): string {
  const { places, replay } = table.play;
  const gained = replay?.points[seat] ?? 0;
  return t("minotaur.heats.score", { ...table.who(seat), gained, place: places[seat] });
}

const OWN_AWARDS = ["maze-maker", "quickest", "knocked-back"] as const;

export function award(won: Award): { title: string; detail: string } {
  const kind = OWN_AWARDS.find((each) => each === won.kind);
  if (!kind) return classicAward(won);
  return {
    title: t(`minotaur.heats.award.${kind}.title`),
    detail: t(`minotaur.heats.award.${kind}.detail`, { count: won.count }),
  };
}
