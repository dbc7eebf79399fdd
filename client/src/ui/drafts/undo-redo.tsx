// The undo and redo buttons of an editor.

import { t } from "../../i18n/words";
import { Button } from "../controls/button";
import type { DraftHistory } from "./draft-history";

export const UndoRedo = <T,>({ draft }: { draft: DraftHistory<T> }) => (
  <>
    <Button
      look="quiet"
      icon="undo"
      label={t("ui.undo")}
      repeats
      disabled={!draft.canUndo}
      onPress={draft.undo}
    />
    <Button
      look="quiet"
      icon="redo"
      label={t("editor.redo")}
      repeats
      disabled={!draft.canRedo}
      onPress={draft.redo}
    />
  </>
);
