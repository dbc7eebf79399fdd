// Deleting all of a player's data, after saying what goes and what stays.

import { t } from "../../i18n/words";
import { api } from "../../net/api";
import { forgetEverything } from "../../net/storage";
import { Button, LinkButton } from "../../ui/controls/button";
import { closeAllDialogs, closeDialog, openDialog } from "../../ui/dialog";
import { forgetUneditedSources } from "../packs/drafts/storage";
import { refresh } from "./me";

export const DeleteData = () => (
  <section class="panel stack">
    <h2>{t("me.data")}</h2>
    <p>{t("me.data-what")}</p>
    <Button icon="trash" onPress={() => openDialog(t("me.delete"), Warning)}>
      {t("me.delete")}
    </Button>
  </section>
);

const Warning = () => (
  <>
    <p>{t("me.delete-goes")}</p>
    <p>{t("me.delete-leaves")}</p>
    <p>{t("me.delete-stays")}</p>
    <p class="warning">{t("me.delete-final")}</p>
    <div class="row even">
      <Button onPress={closeDialog}>{t("ui.cancel")}</Button>
      <Button look="primary" onPress={deleteEverything}>
        {t("me.delete")}
      </Button>
    </div>
  </>
);

async function deleteEverything(): Promise<void> {
  await api("me/delete", { everything: true });
  forgetEverything();
  await forgetUneditedSources(null);
  closeAllDialogs();
  openDialog(t("me.data"), () => (
    <>
      <p>{t("me.deleted")}</p>
      <LinkButton href="./">{t("ui.back-home")}</LinkButton>
    </>
  ));
  await refresh();
}
