// The stage of a run, in the classic game or a party's heat: a map, and in a fight the minotaur over it.

import type { ComponentProps } from "preact";
import { t } from "../../../i18n/words";
import { Stage } from "../../../pages/table/play/stage";
import { theme } from "../../../themes/preferences";
import type { Pencil } from "../editor/drawing/pencil";
import { Lair } from "../moments/fight";
import type { RunTable } from "../table";
import { MapBoard } from "./map/map-board";
import { OwnMap } from "./map/own-map";
import type { Walker } from "./walking/walker";

interface RunStageProps extends Omit<ComponentProps<typeof Stage>, "board" | "class"> {
  table: RunTable;
  /** Whose map is shown. */
  seat: number;
  /** Given if they draw it themselves. */
  pencil: Pencil | null;
  /** Given if this screen walks for them. */
  walker?: Walker;
}

/** Whether the minotaur covers the map, as he does when this screen is to fight him. */
export const isInLair = (table: RunTable): boolean =>
  table.play.actions[0]?.verb === "fight" && theme.value !== "notebook";

export function RunStage({ table, seat, pencil, walker, ...stage }: RunStageProps) {
  const inLair = isInLair(table);
  const board = (
    <>
      {pencil ? (
        <OwnMap table={table} seat={seat} pencil={pencil} />
      ) : (
        <MapBoard table={table} seat={seat} walker={walker} />
      )}
      {inLair && <Lair title={t("minotaur.fight.title")} />}
    </>
  );
  return <Stage table={table} class={`exploring ${inLair ? "in-lair" : ""}`} board={board} {...stage} />;
}
