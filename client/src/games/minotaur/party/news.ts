// The moments and sounds of a party's new view, and what a screen reader hears of each step.

import { t } from "../../../i18n/words";
import { playSound } from "../../../moments/sound";
import type { StoryLine } from "../../../net/protocol";
import { announce } from "../../../ui/announce";
import { playFight } from "../moments/fight";
import { playTreasure } from "../moments/treasure";
import { squareOf } from "../ways";
import { asRun, byPlace, type PartyTable } from "./table";
import { heatNumber, scoreInWords, whoseMaze } from "./words";

export function onNews(table: PartyTable, before: PartyTable | undefined, lines: StoryLine[]): void {
  const { play } = table;
  if (play.stage !== before?.play.stage || play.heat !== before.play.heat) tellOfStep(table);
  if (play.heat !== before?.play.heat) return;
  if (play.seat !== null) tellOfOwnRun(table, before, play.seat);
  if (!table.onTv) return;
  // The room hears how things go, but nothing covers the others while they run.
  const knocked = play.runners.some(
    (runner, seat) => runner && runner.knockbacks > (before.play.runners[seat]?.knockbacks ?? 0),
  );
  if (lines.some(({ kind }) => kind === "finished")) playSound("treasure");
  else if (knocked) playSound("knock-back");
  else if (play.drawing.some((busy, seat) => !busy && before.play.drawing[seat])) playSound("hop");
}

function tellOfStep(table: PartyTable): void {
  const { stage, seat } = table.play;
  if (stage === "ready") {
    announce(heatNumber(table));
    announce(whoseMaze(table));
    playSound("roar", 0.3);
  } else if (stage === "replay") {
    for (const each of new Set([byPlace(table)[0], seat]))
      if (each !== null) announce(scoreInWords(table, each));
  }
}

function tellOfOwnRun(table: PartyTable, before: PartyTable, seat: number): void {
  const [map, earlier] = [table.play.maps[seat], before.play.maps[seat]];
  if (!map || !earlier) return;
  const [square, roll] = [squareOf(map), table.play.last_fight];
  if (map.turns > earlier.turns) playSound("roll");
  else if (earlier.stage === "step" && square !== squareOf(earlier)) playSound("step");
  if (map.stage === earlier.stage) return;
  if (map.stage === "fight") playSound("roar", 0.25);
  if (map.stage === "finished") playTreasure(asRun(table), seat);
  if (earlier.stage !== "fight" || map.stage === "out-of-time" || !roll) return;
  const kind = map.knockbacks > earlier.knockbacks ? "knocked-back" : "got-by";
  announce(t(`minotaur.told.${kind}`, { ...table.who(seat), roll, square }));
  playFight(asRun(table), { seat, kind, details: { roll } });
}
