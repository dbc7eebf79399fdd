// How to play a puzzle, and the page's settings.

import { t } from "../../i18n/words";
import type { Rung } from "../../net/protocol";
import { Button } from "../../ui/controls/button";
import { openDialog } from "../../ui/dialog";
import { LanguageButton } from "../../ui/settings/language-picker";
import { LookAndSound } from "../../ui/settings/look-and-sound";
import { Sheets } from "./sheets";

export function openMenu(rung: Rung): void {
  openDialog(t("puzzle.page-title"), () => (
    <>
      <div class="row even">
        <Button icon="print" onPress={() => openDialog(t("puzzle.print"), () => <Sheets rung={rung} />)}>
          {t("puzzle.print")}
        </Button>
        <Button icon="sound" onPress={() => openDialog(t("look.title"), LookAndSound)}>
          {t("look.title")}
        </Button>
        <LanguageButton />
      </div>
      <p>{t("puzzle.help.aim")}</p>
      <p>{t("puzzle.help.taps")}</p>
      <p>{t("puzzle.help.stars")}</p>
      <p class="note">{t("puzzle.help.keys")}</p>
    </>
  ));
}
