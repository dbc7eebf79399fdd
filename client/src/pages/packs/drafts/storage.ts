// Packs that are being edited, as this browser keeps them until they are saved.
// What was read may be many megabytes, and is written once. The edits are small, and are written at every key.

import { api, newId } from "../../../net/api";
import type { Card, Columns, PackPreview } from "../../../net/protocol";
import { store, stored } from "../../../net/storage";
import type { Edit } from "./edits";

/** The cards that editing began with. */
export interface Source {
  name: string;
  cards: Card[];
  /** The key of the kept pack that they are from. */
  key?: string;
  /** They came by someone's link. */
  shared?: boolean;
  /** The file that they are from, to be read again with other columns, and what Clew made of it. */
  file?: { bytes: ArrayBuffer; preview: PackPreview; columnsChosen: boolean };
}

export interface Work {
  name: string;
  edits: Edit[];
  /** The card in the open form. */
  typing: { row: number; card: Card } | null;
  /** In seconds since 1970. */
  touched: number;
}

export const unsavedWork = (): Record<string, Work> => stored("pack-drafts", {});

/** Stores a draft's work, or with null forgets it. False if the browser would not. */
export function storeWork(id: string, work: Work | null): boolean {
  store("pack-drafts", { ...unsavedWork(), [id]: work ?? undefined });
  return unsavedWork()[id]?.touched === work?.touched;
}

/** The draft that a page has open in this tab. */
export const openDraftId = (page: string): string | null =>
  stored(`pack-open:${page}`, null, "sessionStorage");

export const setOpenDraftId = (page: string, id: string | null): void =>
  store(`pack-open:${page}`, id, "sessionStorage");

export const storedSource = (id: string): Promise<Source | undefined> =>
  inDatabase((sources) => sources.get(id)).catch(() => undefined);

/** False if the browser would not. */
export const storeSource = (id: string, source: Source): Promise<boolean> =>
  inDatabase((sources) => sources.put(source, id)).then(
    () => true,
    () => false,
  );

/** Forgets the sources that have no edits, but for one. */
export async function forgetUneditedSources(but: string | null): Promise<void> {
  const ids = (await inDatabase((sources) => sources.getAllKeys()).catch(() => [])) as string[];
  for (const id of ids)
    if (id !== but && !unsavedWork()[id]) await inDatabase((sources) => sources.delete(id));
}

/** Has the server read a file, and gives the id for a new draft of it. */
export async function readFile(file: Blob, name: string, columns?: Columns): Promise<[string, Source]> {
  const query = Object.entries({ all: "", name, ...columns }).map(([key, value]) => [key, String(value)]);
  const preview = await api<PackPreview>(`packs/preview?${new URLSearchParams(query)}`, file);
  return [
    newId(),
    {
      name,
      cards: preview.first_cards,
      file: { bytes: await file.arrayBuffer(), preview, columnsChosen: !!columns },
    },
  ];
}

function inDatabase<T>(ask: (sources: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open("clew-packs");
    opening.onupgradeneeded = () => opening.result.createObjectStore("sources");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  }).then(
    (database) =>
      new Promise<T>((resolve, reject) => {
        const transaction = database.transaction("sources", "readwrite");
        const request = ask(transaction.objectStore("sources"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
        database.close();
      }),
  );
}
