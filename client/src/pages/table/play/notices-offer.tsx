// Offers notices when a player may have long to wait: for someone who is away, or who has hours on the clock.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/words";
import { store, stored } from "../../../net/storage";
import { loadNotices, notices, obstacle, turnOn } from "../../../notices/subscription";
import { NoticesSwitch } from "../../../notices/switch";
import { Button } from "../../../ui/controls/button";
import { openDialog } from "../../../ui/dialog";
import { toast } from "../../../ui/toast";
import type { Table } from "../table";

const LONG_MS = 1_800_000;

function waitsLong({ lineup, party, play, view }: Table): boolean {
  if (party || view.classroom || play.actions.length > 0 || !lineup.some((seat) => seat.yours)) return false;
  return lineup.some(
    ({ awaited, bot, away, time_left }) => awaited && !bot && (away || (time_left ?? 0) > LONG_MS),
  );
}

export function NoticesOffer({ table }: { table: Table }) {
  const [declined, setDeclined] = useState(() => stored("notices-declined", false));
  const useful = !declined && waitsLong(table);
  useEffect(() => {
    if (useful && !notices.value) loadNotices().catch(() => null);
  }, [useful]);
  const key = notices.value?.key;
  if (!useful || !key || notices.value?.on) return null;
  const why = obstacle(key);
  if (why && why !== "ios") return null;
  const accept = async () => {
    if (why) return openDialog(t("notice.title"), NoticesSwitch);
    await turnOn(key);
    toast(t("notice.turned-on"));
  };
  const decline = () => {
    store("notices-declined", true);
    setDeclined(true);
  };
  return (
    <div class="notice">
      <p>{t("notice.offer")}</p>
      <Button onPress={accept}>{t("notice.accept")}</Button>
      <Button look="quiet" icon="close" label={t("notice.decline")} onPress={decline} />
    </div>
  );
}
