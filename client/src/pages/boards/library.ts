// A player's kept sets, and which set is open. The address names a kept one, so that a reload opens it again.

import { signal } from "@preact/signals";
import { t } from "../../i18n/words";
import { api, Refusal } from "../../net/api";
import type { KeptSet } from "../../net/protocol";
import { store, stored } from "../../net/storage";
import { toast } from "../../ui/toast";
import { blankSet, FEWEST_BOARDS, type NamedSet, SetEditor } from "./set-editor";

export const STANDARD_ROWS = 13;
/** Where this browser notes the key of the set that it has begun and not yet kept. */
const BEGUN = "boards:begun";

export const keptSets = signal<KeptSet[]>([]);
export const openEditor = signal<SetEditor | null>(null);

export const keptAs = ({ key }: SetEditor): KeptSet | undefined =>
  keptSets.value.find((each) => each.key === key);

const contents = ({ name, set }: NamedSet) =>
  JSON.stringify([name, set.rows, set.boards.map((board) => [board.name || "", board.colour, board.tracks])]);

export function isKept(editor: SetEditor): boolean {
  const kept = keptAs(editor);
  return kept !== undefined && contents(kept) === contents(editor.draft.value);
}

/** Opens the set that the address names, or else the one that was begun here. */
export async function openFromAddress(): Promise<void> {
  const key = new URLSearchParams(location.search).get("key");
  if (!key) openBegun();
  keptSets.value = await api<KeptSet[]>("enigma/boards/kept");
  if (!key) return;
  const kept = keptSets.value.find((each) => each.key === key);
  if (!kept) throw new Refusal(t("boards.editor.not-yours"));
  openKept(kept);
}

export function openKept({ key, name, set }: KeptSet): void {
  openEditor.value = new SetEditor(key, { name, set });
  history.replaceState(history.state, "", `boards?key=${key}`);
}

export function openBegun(): SetEditor {
  const key = stored(BEGUN, "") || newKey();
  store(BEGUN, key);
  if (openEditor.value?.key !== key)
    openEditor.value = new SetEditor(key, { name: "", set: blankSet(STANDARD_ROWS, FEWEST_BOARDS) });
  history.replaceState(history.state, "", "boards");
  return openEditor.value;
}

/** Begins another set. No kept one is touched, and Undo brings back any that had only been begun. */
export function begin(named: NamedSet): void {
  const editor = openBegun();
  if (editor.set.boards.some(({ tracks }) => tracks.length > 0))
    toast(t("boards.editor.replaced"), editor.draft.undo);
  editor.draft.change(() => named);
  editor.index = 0;
}

export async function keep(editor: SetEditor): Promise<void> {
  const { key, draft } = editor;
  const sent = draft.value;
  await keepSet({ key, name: sent.name.trim() || unusedName(), set: sent.set });
  const kept = keptAs(editor);
  if (kept && draft.value === sent) {
    // The server tidies names.
    if (!isKept(editor)) draft.change(() => ({ name: kept.name, set: kept.set }), true);
    draft.release();
  }
  if (stored(BEGUN, "") === key) store(BEGUN, null);
  if (openEditor.value === editor) history.replaceState(history.state, "", `boards?key=${key}`);
}

export async function keepSet({ key, name, set }: NamedSet & { key: string }): Promise<void> {
  keptSets.value = await api<KeptSet[]>("enigma/boards/kept", { key, name, set });
}

export async function remove({ key }: KeptSet): Promise<void> {
  await api("enigma/boards/forget", { key });
  keptSets.value = keptSets.value.filter((each) => each.key !== key);
  const editor = openEditor.value;
  if (editor?.key === key) openBegun();
}

function unusedName(number = 1): string {
  const name = t("boards.editor.usual-name", { number });
  return keptSets.value.some((each) => each.name === name) ? unusedName(number + 1) : name;
}

const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(16)).join("");
