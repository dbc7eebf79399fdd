// What the server says of a set as it is drawn: its faults, and then how fair it is.

import { api } from "../../net/api";
import type { BoardFigures, BoardFindings, BoardSet } from "../../net/protocol";
import { Checker } from "../../ui/drafts/checker";

export class SetChecker extends Checker<BoardSet, BoardFindings, BoardFigures> {
  get findings(): BoardFindings | null {
    const last = this.lastCheck.value;
    return last && this.stillFits(last.of) ? last.findings : null;
  }

  get figures(): BoardFigures | null {
    const last = this.lastMeasure.value;
    return last && this.stillFits(last.of) ? last.figures : null;
  }

  protected check(set: BoardSet): Promise<BoardFindings> {
    return api("enigma/boards/check", set);
  }

  protected measure(set: BoardSet): Promise<BoardFigures> {
    return api("enigma/boards/measure", set);
  }

  protected canBePlayed({ players }: BoardFindings): boolean {
    return players.length > 0;
  }

  private stillFits({ rows, boards }: BoardSet): boolean {
    const now = this.current();
    return !this.offline && rows === now.rows && boards.length === now.boards.length;
  }
}
