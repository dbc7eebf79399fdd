// One pair's table on the teacher's page. It shows no guess, since that page may be on the class's big screen.

import { Creature } from "../../art/creature";
import { screensOf } from "../../games/games";
import { t } from "../../i18n/words";
import { Button, LinkButton } from "../../ui/controls/button";
import { verdictOf } from "../table/result/verdict";
import { Notices } from "../table/seats/notices";
import type { Table } from "../table/table";
import { follow } from "./followed";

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
                play && screensOf(table).standing(table, place),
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
          <b>{verdictOf(table).headline}</b>
          <Button look="quiet" onPress={() => table.ask({ type: "rematch" })}>
            {t("result.rematch")}
          </Button>
        </div>
      )}
    </>
  );
}
