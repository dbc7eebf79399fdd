// Telling a table this page's language, so that its seats play in it.

import { LANGUAGE } from "../../i18n/languages";
import type { Table } from "./table";

/** Each seat is told once, so two tabs in two languages never take turns at it. */
const told = new Set<number>();

/** A language that a player chose in the lobby stays until their page's changes. */
export function tellLanguage(table: Table): void {
  if (table.game !== "enigma") return;
  for (const { id, page_lang } of table.yours) {
    if ((page_lang ?? "en") !== LANGUAGE && !told.has(id))
      table.connection.send({ type: "language", seat: id, lang: LANGUAGE, of_page: true });
    told.add(id);
  }
}
