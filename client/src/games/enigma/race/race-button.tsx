// The race on a phone: one line, which opens the whole race and the last riddle.

import { Icon } from "../../../art/art";
import { t } from "../../../i18n/words";
import { useTable } from "../../../pages/table/table";
import { openDialog } from "../../../ui/dialog";
import { LastRiddle } from "../riddle/last-riddle";
import type { EnigmaTable } from "../table";
import { Race, RaceLine } from "./race";

export const RaceButton = ({ table }: { table: EnigmaTable }) => (
  <button
    type="button"
    class="race-button"
    aria-label={t("enigma.race.title")}
    title={t("enigma.race.title")}
    onClick={() => openDialog(t("enigma.race.title"), RaceDialog)}
  >
    <Icon name="flag" />
    <RaceLine table={table} />
  </button>
);

function RaceDialog() {
  const table = useTable() as EnigmaTable;
  return (
    <>
      <Race table={table} detailed />
      <LastRiddle table={table} />
    </>
  );
}
