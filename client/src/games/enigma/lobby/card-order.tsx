// How a host's own cards come: shuffled, mixed with Clew's, or in order from where the last game stopped.

import { t } from "../../../i18n/words";
import type { RiddleOptions } from "../../../net/protocol";
import type { Table } from "../../../pages/table/table";
import { Button } from "../../../ui/controls/button";
import { Toggle } from "../../../ui/controls/fields";
import { changer, configure } from "./settings";

export function CardOrder({ table, riddles }: { table: Table; riddles: RiddleOptions }) {
  const { pack, mixed, in_order, bookmark } = riddles;
  const asked = bookmark && bookmark.pack === pack?.key ? bookmark.asked : 0;
  return (
    <>
      <Toggle
        label={t("packs.in-order")}
        value={in_order}
        onChange={changer(table, (in_order: boolean) => ({ riddles: { in_order } }))}
      />
      {in_order ? (
        <p class="note">{t("packs.in-order.how", { card: asked + 1, party: table.party })}</p>
      ) : (
        <Toggle
          label={t("packs.mixed")}
          value={mixed}
          onChange={changer(table, (mixed: boolean) => ({ riddles: { mixed } }))}
        />
      )}
      {in_order && asked > 0 && table.view.hosting && (
        <Button look="quiet" icon="first" onPress={() => configure(table, { riddles: { bookmark: null } })}>
          {t("packs.in-order.again")}
        </Button>
      )}
    </>
  );
}
