// What a challenge's designer can change: its title, and whether it is open.

import { t } from "../../i18n/words";
import { api } from "../../net/api";
import type { Scoreboard } from "../../net/protocol";
import { Button } from "../../ui/controls/button";
import { Entry } from "../../ui/controls/fields";
import { toast } from "../../ui/toast";

export const LONGEST_TITLE = 60;

interface ManageProps {
  challenge: Pick<Scoreboard, "id" | "title" | "closed">;
  onChanged: (board: Scoreboard) => unknown;
}

export function Manage({ challenge: { id, title, closed }, onChanged }: ManageProps) {
  const edit = async (changes: object, done: string) => {
    await onChanged(await api<Scoreboard>(`challenges/${id}/edit`, changes));
    toast(done);
  };
  return (
    <>
      <Entry
        label={t("make.challenge.title")}
        verb={t("packs.rename")}
        initial={title}
        input={{ maxLength: LONGEST_TITLE }}
        onSubmit={(title) => edit({ title }, t("make.challenge.renamed"))}
      />
      <Button
        icon={closed ? "play" : "lock"}
        onPress={() =>
          edit({ closed: !closed }, closed ? t("make.challenge.reopened") : t("challenge.closed"))
        }
      >
        {closed ? t("make.challenge.reopen") : t("make.challenge.close")}
      </Button>
      <p class="note">{t("make.challenge.close-how")}</p>
    </>
  );
}
