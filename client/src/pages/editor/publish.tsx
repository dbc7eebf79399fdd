// Publishing a maze as a challenge.

import { useMemo } from "preact/hooks";
import type { Editor } from "../../games/minotaur/editor/editor";
import { GlintSwitch } from "../../games/minotaur/editor/library/glint-switch";
import { t } from "../../i18n/words";
import { api, newId } from "../../net/api";
import { goToTable } from "../../net/new-table";
import { store } from "../../net/storage";
import { NameForm } from "../../ui/name-form";

export function Publish({ editor }: { editor: Editor }) {
  const id = useMemo(newId, []); // Sent again after a lost answer, it gives the same challenge.
  const publish = async (name: string) => {
    const order = { plan: editor.draft.plan, house_rules: editor.rules, name, id };
    const published = await api<{ id: string }>("challenges", order);
    store("name", name);
    await goToTable(Promise.resolve({ code: `challenge?id=${published.id}` }));
    return true;
  };
  return (
    <>
      <p>{t("editor.publish.what")}</p>
      <GlintSwitch editor={editor} />
      <NameForm verb={t("editor.publish.verb")} onName={publish} />
    </>
  );
}
