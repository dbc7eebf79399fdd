// The title and the name under which a maze is published.

import type { ComponentChildren } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { api, newId } from "../../net/api";
import { goTo } from "../../net/new-table";
import type { HouseRules, Plan } from "../../net/protocol";
import { store } from "../../net/storage";
import { NameForm } from "../../ui/controls/name-form";
import { LONGEST_TITLE } from "../challenge/manage";

interface PublishProps {
  draft: () => { plan: Plan; house_rules: Partial<HouseRules> };
  title?: string;
  /** More controls. */
  children?: ComponentChildren;
}

export function PublishForm({ draft, title: initial = "", children }: PublishProps) {
  const id = useMemo(newId, []); // Sent again after a lost answer, it gives the same challenge.
  const [title, setTitle] = useState(initial);
  const field = useId();
  const publish = async (name: string) => {
    const published = await api<{ id: string }>("challenges", { ...draft(), name, title, id });
    store("name", name);
    await goTo(`challenge?id=${published.id}`);
    return true;
  };
  return (
    <>
      <p>{t("editor.publish.what")}</p>
      {children}
      <div class="entry">
        <label for={field}>{t("make.challenge.title")}</label>
        <input
          id={field}
          dir="auto"
          autocomplete="off"
          maxLength={LONGEST_TITLE}
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </div>
      <NameForm verb={t("editor.publish.verb")} onName={publish} />
    </>
  );
}
