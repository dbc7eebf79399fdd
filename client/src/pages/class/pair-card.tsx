// One pair's table on the teacher's page. It shows no guess, since that page may be on the class's big screen.

import { Creature } from "../../art/creature";
import { ending as enigmaEnding } from "../../games/enigma/ending";
import { standing } from "../../games/enigma/race/race";
import { ending as minotaurEnding, standingOf } from "../../games/minotaur/words";
import type { GameName } from "../../games/names";
import type { GameScreens } from "../../games/screens";
import { t } from "../../i18n/words";
import { Button, LinkButton } from "../../ui/controls/button";
import { verdictOf } from "../table/result/verdict";
import { Notices } from "../table/seats/notices";
import type { Table } from "../table/table";
import { follow } from "./followed";

/** This page draws no game, so it takes only these of their screens. */
const WORDS = {
  enigma: { standing, ending: enigmaEnding },
  minotaur: { standing: standingOf, ending: minotaurEnding },
} as unknown as Record<GameName, Pick<GameScreens, "standing" | "ending">>;

export function PairCard({ code, number }: { code: string; number: number }) {
  const { table, connection } = follow(code);
  const shown = connection.refusal.value ? null : table.value;
  return (
    <li class="panel pair-card" data-over={!!shown?.view.play?.outcome || undefined}>
      <div class="pair-title">
        <h3>{t("class.pairs.table", { number })}</h3>
        <LinkButton look="quiet" icon="eye" href={code} label={t("class.pairs.watch", { number })} />
      </div>
      {shown ? (
        <Standing table={shown} />
      ) : (
        <p class="note">{connection.refusal.value || t("connection.finding")}</p>
      )}
    </li>
  );
}

function Standing({ table }: { table: Table }) {
  const { play } = table.view;
  return (
    <>
      <ol class="bare-list">
        {table.lineup.map(({ id, name, creature, away, awaited }, place) => (
          <li key={id} class={awaited ? "awaited" : ""}>
            <Creature name={creature} />
            <b class="one-line" dir="auto">
              {name}
            </b>
            <span class="note">
              {[
                play && WORDS[table.game].standing(table, place),
                awaited && t("class.pairs.to-play"),
                away && t("seats.away"),
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </li>
        ))}
      </ol>
      <Notices table={table} />
      {play?.outcome && (
        <div class="pair-title">
          <b>{verdictOf(table, WORDS[table.game]).headline}</b>
          <Button look="quiet" onPress={() => table.ask({ type: "rematch" })}>
            {t("result.rematch")}
          </Button>
        </div>
      )}
    </>
  );
}
