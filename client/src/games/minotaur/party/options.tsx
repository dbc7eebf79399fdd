// A party of Minotaur in the lobby: the sheet, whether there is any drawing, and how many heats.

import { t } from "../../../i18n/words";
import type { LobbyView, MinotaurOptions } from "../../../net/protocol";
import type { Table } from "../../../pages/table/table";
import { including } from "../../../ui/controls/choices";
import { Segments, Select } from "../../../ui/controls/fields";
import { Dealt, option, MoreOptions as SheetAndHouseRules } from "../options";
import { optionsOf } from "../table";

const SIZES = [5, 7, 9];
const HEATS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 40];

export function Options({ table }: { table: Table }) {
  const { width, height } = optionsOf(table);
  return (
    <>
      <Segments
        label={t("minotaur.heats.options.size")}
        value={width === height ? width : 0}
        choices={SIZES.map((size) => [size, t("minotaur.heats.options.square", { size })])}
        onChange={table.setter((size: number) => ({ options: { width: size, height: size } }))}
      />
      <Dealt table={table} label={t("minotaur.heats.options.dealt")} />
    </>
  );
}

export function MoreOptions({ table, lobby }: { table: Table; lobby: LobbyView }) {
  const { heats } = lobby.options as unknown as MinotaurOptions;
  const usual = t("minotaur.heats.options.usual-heats", { dealt: optionsOf(table).dealt });
  return (
    <>
      <Select
        label={t("minotaur.heats.options.heats")}
        value={heats}
        choices={[[null, usual], ...including(heats, HEATS)]}
        onChange={option(table, "heats")}
      />
      <SheetAndHouseRules table={table} />
    </>
  );
}
