// The ways from a lobby to the page of a host's own riddles, which is no part of a table's bundle.

import { goTo } from "../../../net/new-table";
import { readFile, setOpenDraftId, storeSource } from "../../../pages/packs/drafts/storage";
import type { Table } from "../../../pages/table/table";

/** Goes to the list of packs, or with the id of a draft to its editor. */
export function goToPacks({ view }: Table, draft: string | null = null): Promise<void> {
  setOpenDraftId("packs", draft);
  return goTo(`packs?table=${view.code}&key=${view.key}`);
}

export async function previewFile(table: Table, file: File): Promise<void> {
  const [id, source] = await readFile(file, file.name);
  await goToPacks(table, (await storeSource(id, source)) ? id : null);
}
