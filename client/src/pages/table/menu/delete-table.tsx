// The button with which a table's owner deletes it, after a warning.

import { t } from "../../../i18n/words";
import { api, type Refusal } from "../../../net/api";
import { Button } from "../../../ui/controls/button";
import { confirmFirst } from "../../../ui/dialog";

export function DeleteTable({ route, onDeleted }: { route: string; onDeleted?: () => void }) {
  const remove = async () => {
    await api(route, {}).catch((error: Refusal) => {
      if (error.code !== "table.missing") throw error; // An earlier try worked, and its answer was lost.
    });
    onDeleted?.();
  };
  return (
    <Button
      look="quiet"
      icon="trash"
      onPress={() => confirmFirst(t("menu.delete"), t("menu.delete-warning"), remove)}
    >
      {t("menu.delete")}
    </Button>
  );
}
