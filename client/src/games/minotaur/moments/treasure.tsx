// The treasure is found.

import "./treasure.css";
import { Figure } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import { playMoment } from "../../../moments/moments";
import type { RunTable } from "../table";

export function playTreasure(table: RunTable, seat: number): void {
  const scene = (
    <div class="treasure-found">
      <div class="treasure-light">
        <div class="rays" />
      </div>
      <div class="treasure-prize">
        <Figure name="treasure" />
        <Creature name={table.creature(seat)} />
      </div>
      <p>{t("minotaur.end.found", table.who(seat))}</p>
    </div>
  );
  playMoment({ name: "treasure", ms: table.onTv ? 2400 : 1800, scene, sounds: [["treasure", 0.3]] });
}
