// The draft that this page has open, and the ways to open one.

import { signal } from "@preact/signals";
import { t } from "../../../i18n/words";
import { api, newId, Refusal } from "../../../net/api";
import type { Columns, WholePack } from "../../../net/protocol";
import { clearToast } from "../../../ui/toast";
import { Draft } from "./draft";
import {
  forgetUneditedSources,
  readFile,
  type Source,
  setOpenDraftId,
  storedSource,
  storeSource,
} from "./storage";

export const PAGE = location.pathname.split("/").pop() ?? "";
export const openDraft = signal<Draft | null>(null);

/** The id of a kept pack's draft is the pack's key. */
const KEY = /^[0-9a-f]{32}$/;

function open(id: string, source: Source): void {
  clearToast(); // Its Undo may need a source that is about to be forgotten.
  openDraft.value = new Draft(id, source);
  setOpenDraftId(PAGE, id);
  storeSource(id, source).then(() => forgetUneditedSources(openDraft.peek()?.id ?? null));
}

export const openFile = async (file: Blob, name: string, columns?: Columns): Promise<void> =>
  open(...(await readFile(file, name, columns)));

export const openBlank = (): void => open(newId(), { name: t("packs.untitled"), cards: [] });

export const openShared = async (token: string): Promise<void> =>
  open(newId(), { ...(await api<WholePack>(`shared-packs/${encodeURIComponent(token)}`)), shared: true });

/** Opens a draft that was left, or a kept pack. The server's cards come first: play may have added answers. */
export async function reopen(id: string): Promise<void> {
  const kept = KEY.test(id) && (await api<WholePack>(`packs/${id}/cards`).catch((error: Error) => error));
  if (kept && !(kept instanceof Error)) return open(id, { ...kept, key: id });
  const source = await storedSource(id);
  if (!source) throw kept || new Refusal(t("packs.draft-gone"));
  open(id, source);
}

/** Any edits stay in the browser, and are listed as not saved. */
export function closeDraft(): void {
  clearToast();
  openDraft.value = null;
  setOpenDraftId(PAGE, null);
  forgetUneditedSources(null);
}
