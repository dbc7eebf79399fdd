// The other explorer, in small. Whoever drew their maze sees what they are walking into.

import "./rival.css";
import { Icon } from "../../../../art/art";
import { t } from "../../../../i18n/words";
import type { MinotaurTable } from "../../table";
import { distancesIn, squareOf, underWay } from "../../ways";
import { standingOf } from "../../words";
import { Knockbacks } from "../dock/knockbacks";
import { RunPicture } from "./run-picture";

/** Something this many steps away is worth a word. */
const NEAR = 4;
const SPAN = 11;

/** A tap swaps it with the large map. */
export function Rival({ table, seat, onSwap }: { table: MinotaurTable; seat: number; onSwap: () => void }) {
  const { text, tense } = newsOf(table, seat);
  return (
    <div class={`rival ${tense ? "tense" : ""}`}>
      <button
        type="button"
        class="rival-map"
        aria-label={t("minotaur.play.enlarge", table.who(seat))}
        onClick={onSwap}
      >
        <RunPicture key={seat} table={table} seat={seat} span={SPAN} label={undefined} />
        <Icon name="swap" />
      </button>
      <div class="rival-news">
        <p>{text}</p>
        <Knockbacks table={table} seat={seat} />
      </div>
    </div>
  );
}

function newsOf(table: MinotaurTable, seat: number): { text: string; tense?: boolean } {
  const map = table.play.maps[seat];
  const plan = table.play.keys[seat];
  const name = table.name(seat);
  if (!plan || !underWay(map))
    return { text: t("minotaur.play.rival", { name, standing: standingOf(table, seat) }) };
  if (map.stage === "fight") return { text: t("minotaur.play.rival-caught", { name }), tense: true };
  const distances = distancesIn(plan, squareOf(map));
  const stepsTo = (square: string | null) => distances.get(square ?? "") ?? 0;
  const lurking = plan.minotaurs.filter((square) => !map.passed.includes(square)).map(stepsTo);
  const toMinotaur = Math.min(...lurking.filter((steps) => steps > 0));
  const steps = stepsTo(plan.finish);
  if (toMinotaur <= NEAR && toMinotaur < steps)
    return { text: t("minotaur.play.rival-in-danger", { name, steps: toMinotaur }), tense: true };
  return { text: t("minotaur.play.rival-from-treasure", { name, steps }), tense: steps <= NEAR };
}
