// Publishing a maze as a challenge.

import { useMemo } from "preact/hooks";
import type { Draft } from "../../games/minotaur/editor/drawing/draft";
import { t } from "../../i18n/words";
import { api, newId } from "../../net/api";
import { goToTable } from "../../net/new-table";
import { store } from "../../net/storage";
import { NameForm } from "../../ui/name-form";

export function Publish({ draft }: { draft: Draft }) {
  const id = useMemo(newId, []); // Sent again after a lost answer, it gives the same challenge.
  const publish = async (name: string) => {
    const published = await api<{ id: string }>("challenges", { plan: draft.plan, name, id });
    store("name", name);
    await goToTable(Promise.resolve({ code: `challenge?id=${published.id}` }));
    return true;
  };
  return (
    <>
      <p>{t("editor.publish.what")}</p>
      <NameForm verb={t("editor.publish.verb")} onName={publish} />
    </>
  );
}
