// A long list, a page at a time.

import { useState } from "preact/hooks";
import { t } from "../../../i18n/words";
import { Button } from "../../../ui/controls/button";

/** The items of the open page, and the controls that turn it. `label` names the list. */
export function usePages<T>(items: T[], size: number, label: string, onTurn?: () => void) {
  const [wanted, setPage] = useState(0);
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = Math.min(wanted, last);
  const shown = items.slice(page * size, (page + 1) * size);
  const button = (icon: "first" | "back" | "forward" | "last", to: number) => (
    <Button
      look="quiet"
      repeats
      icon={icon}
      label={t(`packs.page.${icon}`)}
      disabled={to === page || to < 0 || to > last}
      onPress={() => {
        setPage(to);
        onTurn?.();
      }}
    />
  );
  const pager = last > 0 && (
    <nav class="pack-pages" aria-label={label}>
      {button("first", 0)}
      {button("back", page - 1)}
      <p class="note" aria-live="polite">
        {t("packs.page.number", { page: page + 1, pages: last + 1 })}
      </p>
      {button("forward", page + 1)}
      {button("last", last)}
    </nav>
  );
  return { shown, pager, setPage };
}
