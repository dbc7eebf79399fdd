// Offering the host to add a guess that was allowed to their own card.

import { t } from "../../../i18n/words";
import { api } from "../../../net/api";
import type { Asked } from "../../../net/protocol";
import type { Table } from "../../../pages/table/table";
import { clearToast, toast } from "../../../ui/toast";

/** The guesses that were allowed at the latest card, and are not on it yet. */
let allowed = { at: "", guesses: new Set<string>() };

function guessesAt(table: Table, card: Asked): Set<string> {
  const at = JSON.stringify([table.gameKey, table.view.step?.number ?? table.view.length, card]);
  if (allowed.at !== at) allowed = { at, guesses: new Set() };
  return allowed.guesses;
}

/** Offers a guess, with any that were allowed just before it. */
export function offerToAdd(table: Table, card: Asked, guess: string): void {
  if (!table.onTv && table.view.access.real_host) showOffer(table, card, guessesAt(table, card).add(guess));
}

/** The host has thought better of a guess. */
export function withdrawOffer(table: Table, card: Asked, guess: string): void {
  if (guessesAt(table, card).delete(guess)) showOffer(table, card, guessesAt(table, card));
}

/** Only the server knows whether the card is the host's own. */
async function showOffer(table: Table, card: Asked, guesses: Set<string>): Promise<void> {
  if (!(await api<{ own: boolean }>(table.route("own-card"), card).catch(() => null))?.own) return;
  const answers = [...guesses];
  const add = async () => {
    await api(table.route("own-card/answers"), { ...card, answers });
    for (const answer of answers) guesses.delete(answer);
    toast(t("packs.added"));
  };
  const quoted = answers.map((text) => t("packs.quoted", { text }));
  if (answers.length === 0) clearToast();
  else toast(t("packs.accept-next-time", { guesses: quoted }), add, t("packs.add-to-card"));
}
