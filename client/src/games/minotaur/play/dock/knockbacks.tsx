// The knock-backs that an explorer has left, as balls of thread.

import "./knockbacks.css";
import { t } from "../../../../i18n/words";
import type { RunTable } from "../../table";

const MOST_DRAWN = 20;

export function Knockbacks({ table, seat }: { table: RunTable; seat: number }) {
  const limit = table.play.rules.knockback_limit;
  const left = limit - table.play.maps[seat].knockbacks;
  return (
    <div class="knockbacks">
      {limit <= MOST_DRAWN && (
        <div data-many={limit > 10 || undefined}>
          {Array.from({ length: limit }, (_, index) => (
            <i key={index} class={index < left ? "" : "spent"} />
          ))}
        </div>
      )}
      <p class={left <= 2 ? "warning" : ""}>{t("minotaur.play.knockbacks-left", { left })}</p>
    </div>
  );
}
