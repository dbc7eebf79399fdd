// What a teacher chooses in a class's lobby, whatever its game.

import { t } from "../../../i18n/words";
import type { Classroom, LobbyView } from "../../../net/protocol";
import { LinkButton } from "../../../ui/button";
import { Segments } from "../../../ui/fields";
import { TimeLimit } from "../lobby/table-options";
import type { Table } from "../table";
import { pairsPage } from "./moving";

export function ClassOptions({ table, lobby }: { table: Table; lobby: LobbyView }) {
  const { classroom, hosting, code, pairs, pair_of } = table.view;
  if (!classroom || !hosting || pair_of || pairs.length > 0) return null;
  return (
    <section class="panel stack">
      <h2>{t("class.title")}</h2>
      <Segments
        label={t("class.names")}
        value={classroom.names}
        choices={(["filtered", "creatures"] as const).map((names) => [names, t(`class.names.${names}`)])}
        onChange={table.setter((names: Classroom["names"]) => ({ classroom: { names } }))}
      />
      <TimeLimit table={table} lobby={lobby} />
      <LinkButton look="quiet" href={pairsPage(code)}>
        {t("class.pairs.title")}
      </LinkButton>
    </section>
  );
}
