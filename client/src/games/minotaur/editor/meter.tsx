// How hard the maze is. The minotaur ducks while the figures are those of an earlier drawing.

import "./meter.css";
import { Figure } from "../../../art/art";
import { percent } from "../../../i18n/formats";
import { t } from "../../../i18n/words";
import type { QuickRating } from "../../../net/protocol";
import type { MazeChecker } from "./maze-checker";

export const reading = ({ mean_turns, knocked_out }: QuickRating) =>
  t("editor.meter.reading", { turns: Math.round(mean_turns ?? 0), chance: percent(knocked_out) });

export function Meter({ checker: { rating, measured } }: { checker: MazeChecker }) {
  const guards = (measured && rating?.guards) || [];
  return (
    <div class={`maze-meter card-face ${measured ? "" : "stale"}`}>
      <Figure name="minotaur" />
      <div>
        <h2>{t("editor.meter.title")}</h2>
        <div class="danger">
          <i style={{ transform: `scaleX(${rating?.knocked_out ?? 0})` }} />
        </div>
        <p>{rating ? reading(rating) : t("editor.meter.waiting")}</p>
        {guards.length > 0 && <p>{t("editor.meter.guards", { count: guards.length, squares: guards })}</p>}
        {rating && <p class="note">{t("editor.meter.method", { runs: rating.runs })}</p>}
      </div>
    </div>
  );
}
