// What stands in for something that is being fetched, or could not be.

import { t } from "../i18n/words";
import type { Refusal } from "../net/api";
import { Button } from "./controls/button";

export const Pending = ({ refusal, reload }: { refusal?: Refusal; reload: () => unknown }) => (
  <div class="stack">
    <p class={refusal ? "warning" : "note"} role="status">
      {refusal?.message ?? t("challenge.loading")}
    </p>
    {refusal && <Button onPress={reload}>{t("review.retry")}</Button>}
  </div>
);
