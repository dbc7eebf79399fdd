// A page of Minotaur's away from any table, such as the editor.

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../i18n/words";
import { disguised, showsMinotaur } from "../../themes/preferences";

/** Gives the page its title, or the plain look and a title that says nothing if the player has chosen those. */
export function useMinotaurPage(title: string): void {
  const hidden = disguised.value;
  useLayoutEffect(() => {
    showsMinotaur.value = true;
    document.title = hidden
      ? t("screen.disguised-title", { yourTurn: false })
      : t("screen.title", { yourTurn: false, game: title });
  }, [title, hidden]);
}
