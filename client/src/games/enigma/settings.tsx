// A player's own settings for Enigma: whether they read other people's riddles.

import { t } from "../../i18n/words";
import { isPerson } from "../../pages/table/players";
import type { Table } from "../../pages/table/table";
import { Toggle } from "../../ui/controls/fields";

export function Settings({ table }: { table: Table }) {
  if (table.isPupil || table.view.seats.filter(isPerson).length < 2) return null;
  return (
    <>
      {table.yours.map(({ id, name, helps }) => (
        <Toggle
          key={id}
          label={t("enigma.settings.reads", { you: table.yours.length === 1, name })}
          value={helps}
          onChange={(helps) => table.ask({ type: "prefer", seat: id, helps })}
        />
      ))}
    </>
  );
}
