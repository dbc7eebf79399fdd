// A turn of a heat in words: how the whole party stands, and what the followed player did.

import { t } from "../../../../i18n/words";
import type { Action, MinotaurFrame, RunSoFar } from "../../../../net/protocol";
import type { Players } from "../../../../pages/table/players";
import type { Review } from "../../../screens";

export function caption(
  review: Review<MinotaurFrame>,
  { seat, verb }: Action,
): { text: string; remark?: string } {
  if (verb === "resign") return { text: t("review.resigns", { name: review.players.name(seat) }) };
  return { text: ofEveryone(review, verb), remark: ofFollowed(review, verb) };
}

export const heatBegins = (players: Players, { heat, designer }: MinotaurFrame): string =>
  designer === null
    ? t("review.minotaur.party.heat-dealt", { heat })
    : t("review.minotaur.party.heat", { heat, designer: players.name(designer) });

/** A run that the clock stopped is at the stage that it had reached, with fewer turns than the rest. */
const goesOn = (run: RunSoFar | null, turn: number): boolean => run?.stage === "roll" && run.turns === turn;

function ofEveryone({ players, views, step }: Review<MinotaurFrame>, verb: string): string {
  const { heat, turn, runs } = views[step];
  if (verb === "heat") return heatBegins(players, views[step]);
  if (verb === "turn")
    return t("review.minotaur.party.turn", {
      heat,
      turn,
      running: runs.filter((run) => goesOn(run, turn)).length,
    });
  const finished = runs.filter((run) => run?.stage === "finished").length;
  return t("review.minotaur.party.scored", { heat, finished, runners: runs.filter(Boolean).length });
}

function ofFollowed({ players, views, step, followed }: Review<MinotaurFrame>, verb: string): string {
  const seat = followed.value;
  const name = players.name(seat);
  const [before, { turn, runs, points }] = [views[step - 1], views[step]];
  if (seat >= runs.length) return t("review.party.not-joined", { name });
  if (verb === "points")
    return t("review.minotaur.party.scores", { name, points: points[seat] - before.points[seat] });
  const run = runs[seat];
  if (verb === "heat") return "";
  if (!run) return t("review.minotaur.party.designer", { name });
  const { stage, turns, thread, knockbacks } = run;
  if (stage === "finished") return t("review.minotaur.party.found", { name, turns });
  if (stage === "knocked-out" || stage === "out-of-turns") return t(`review.minotaur.${stage}`, { name });
  if (turns < turn) return t("review.minotaur.party.no-further", { name });
  const square = thread[thread.length - 1];
  return knockbacks > (before.runs[seat]?.knockbacks ?? 0)
    ? t("review.minotaur.party.knocked-back", { name, square })
    : t("review.minotaur.party.on", { name, square });
}
