// Offering the host to add a guess that was allowed to their own card.

import { t } from "../../../i18n/words";
import { api } from "../../../net/api";
import type { Table } from "../../../pages/table/table";
import { clearToast, toast } from "../../../ui/toast";

/** The guesses that are on offer, by the question of their card. */
let offered = new Map<string, string[]>();

/** Offers a guess, with any that were allowed just before it. Only the server knows whose card it is. */
export async function offerToAdd(table: Table, question: string, guess: string): Promise<void> {
  if (table.onTv || !table.view.access.real_host) return;
  const asking = api<{ own: boolean }>(table.route("own-card"), { question });
  if (!(await asking.catch(() => null))?.own) return;
  offered = new Map([[question, [...new Set([...(offered.get(question) ?? []), guess])]]]);
  showOffer(table, question);
}

/** The host has thought better of a guess. */
export function withdrawOffer(table: Table, question: string, guess: string): void {
  if (!offered.get(question)?.includes(guess)) return;
  offered.set(question, offered.get(question)?.filter((other) => other !== guess) ?? []);
  showOffer(table, question);
}

function showOffer(table: Table, question: string): void {
  const answers = offered.get(question) ?? [];
  const add = async () => {
    await api(table.route("own-card/answers"), { question, answers });
    offered.delete(question);
    toast(t("packs.added"));
  };
  const guesses = answers.map((text) => t("packs.quoted", { text }));
  if (answers.length === 0) clearToast();
  else toast(t("packs.accept-next-time", { guesses }), add, t("packs.add-to-card"));
}
