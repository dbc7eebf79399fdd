// The moments and sounds of a new view.

import { playSound } from "../../../moments/sound";
import type { StoryLine } from "../../../net/protocol";
import type { MinotaurTable } from "../table";
import { squareOf, underWay } from "../ways";
import { playFight } from "./fight";
import { playTreasure } from "./treasure";

export function onNews(table: MinotaurTable, before: MinotaurTable | undefined, lines: StoryLine[]): void {
  const { maps, seat: own, outcome } = table.play;
  /** A player in the middle of a run hears only their own, and is not interrupted by the other's treasure. */
  const concerns = (seat: number) =>
    own === null || !!outcome || table.lineup[seat].yours || !underWay(maps[own]);
  for (const [seat, earlier] of before?.play.maps.entries() ?? []) {
    if (!concerns(seat)) continue;
    if (maps[seat].turns > earlier.turns) playSound("roll");
    else if (earlier.stage === "step" && squareOf(maps[seat]) !== squareOf(earlier)) playSound("step");
  }
  // After a long absence, only the latest is worth seeing.
  for (const line of lines.slice(-2)) {
    if (line.kind === "met" && concerns(line.seat)) playSound("roar", 0.25);
    if (line.kind === "got-by" || line.kind === "knocked-back") playFight(table, line);
    if (line.kind === "finished" && concerns(line.seat)) playTreasure(table, line.seat);
  }
}
