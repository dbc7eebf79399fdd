// A player's own way back to their seat: a code or a recovery link, and the nudge to save one.

import { signal } from "@preact/signals";
import { t } from "../../../i18n/words";
import { mePageFrom, offerToJoin } from "../../../net/join-codes";
import { store, stored } from "../../../net/storage";
import { Button } from "../../../ui/controls/button";
import { JoinCodeEntry } from "../../../ui/controls/join-code-entry";
import type { Table } from "../table";

/** A quick tunnel has a new address at each start, and a cookie does not follow it there. */
const PASSING_ADDRESS = location.hostname.endsWith(".trycloudflare.com");
const nudged = signal(stored("nudged-to-save", false));

export const EnterJoinCode = ({ table }: { table: Table }) => (
  <JoinCodeEntry onCode={(code) => offerToJoin(code, mePageFrom(table.view))} />
);

/** It waits until no clock that everyone shares is running. */
export const needsNudge = (table: Table): boolean =>
  PASSING_ADDRESS && !nudged.value && table.yours.length > 0 && !table.view.step;

export function NudgeButtons({ table }: { table: Table }) {
  const dismiss = () => {
    store("nudged-to-save", true);
    nudged.value = true;
  };
  const save = () => {
    dismiss();
    location.assign(`${mePageFrom(table.view)}&save`);
  };
  return (
    <div class="row">
      <Button onPress={save}>{t("device.save-link")}</Button>
      <Button look="quiet" onPress={dismiss}>
        {t("device.no-thanks")}
      </Button>
    </div>
  );
}
