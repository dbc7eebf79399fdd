// What a teacher chooses in a class's lobby, whatever its game.

import { t } from "../../../i18n/words";
import type { Classroom, LobbyView } from "../../../net/protocol";
import { LinkButton } from "../../../ui/controls/button";
import { Segments } from "../../../ui/controls/fields";
import { confirmFirst } from "../../../ui/dialog";
import { TimeLimit } from "../lobby/table-options";
import type { Table } from "../table";
import { pairsPage } from "./moving";

export function ClassOptions({ table, lobby }: { table: Table; lobby: LobbyView }) {
  const { classroom, hosting, code, pairs, pair_of } = table.view;
  if (!classroom || !hosting || pair_of || pairs.length > 0) return null;
  const setNames = (names: Classroom["names"]) => {
    const set = () => table.ask({ type: "configure", classroom: { names } });
    const losesNames = names === "creatures" && table.view.seats.some((seat) => !seat.free);
    return losesNames ? confirmFirst(t("class.names.creatures"), t("class.names.warning"), set) : set();
  };
  return (
    <section class="panel stack">
      <h2>{t("class.title")}</h2>
      <Segments
        label={t("class.names")}
        value={classroom.names}
        choices={(["filtered", "creatures"] as const).map((names) => [names, t(`class.names.${names}`)])}
        onChange={setNames}
      />
      <TimeLimit table={table} lobby={lobby} />
      <LinkButton look="quiet" href={pairsPage(code)}>
        {t("class.pairs.title")}
      </LinkButton>
    </section>
  );
}
