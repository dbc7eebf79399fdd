// On a shared device a maze stays covered until its designer asks, and again whenever the page is put away.

import { useLayoutEffect, useState } from "preact/hooks";
import { Icon, Meander } from "../../../../art/art";
import { Creature } from "../../../../art/creature";
import { t } from "../../../../i18n/words";
import { Stage } from "../../../../pages/table/play/stage";
import type { Table } from "../../../../pages/table/table";
import { Button } from "../../../../ui/controls/button";
import { closeAllDialogs } from "../../../../ui/dialog";
import { onLeaving } from "../../../../ui/input/listen";
import { clearToast } from "../../../../ui/toast";

/** Whether the maze is covered, and the way to uncover it. */
export function useCover(shared: boolean): [boolean, () => void] {
  const [uncovered, setUncovered] = useState(false);
  useLayoutEffect(() => {
    if (!shared) return;
    const stopListening = onLeaving(() => {
      setUncovered(false);
      closeAllDialogs();
      clearToast();
    });
    return () => {
      stopListening();
      clearToast(); // It may name a square, or offer to undo something of this designer's.
    };
  }, [shared]);
  return [shared && !uncovered, () => setUncovered(true)];
}

interface CoverProps {
  table: Table;
  designer: number;
  onUncover: () => void;
}

export function Cover({ table, designer, onUncover }: CoverProps) {
  const name = table.name(designer);
  const board = (
    <div class="design-poster card-face">
      <Meander />
      <div class="design-cover">
        <span>
          <Creature name={table.creature(designer)} />
          <Icon name="lock" />
        </span>
        <h2>{t("editor.cover.pass", { name })}</h2>
      </div>
      <Meander />
    </div>
  );
  return (
    <Stage table={table} class="designing" board={board}>
      <p>{t("editor.cover.look-away", { name: table.name(1 - designer) })}</p>
      <Button look="primary" next onPress={onUncover}>
        {t("editor.cover.uncover", { name })}
      </Button>
    </Stage>
  );
}
