// A message that shows for a moment, over the page or over an open dialog.

import "./toast.css";
import { signal } from "@preact/signals";
import { t } from "../i18n/words";
import { Refusal } from "../net/api";

const TOAST_MS = 5000;
const UNDO_MS = 12_000;

const shown = signal<{ text: string; undo?: () => unknown; verb?: string } | null>(null);
let timer: ReturnType<typeof setTimeout>;

/** Shows a message. With `undo`, it stays longer and has a button, which a `verb` can name otherwise. */
export function toast(text: string, undo?: () => unknown, verb?: string): void {
  shown.value = { text, undo, verb };
  clearTimeout(timer);
  timer = setTimeout(clearToast, undo ? UNDO_MS : TOAST_MS);
}

export function clearToast(): void {
  shown.value = null;
}

/** Does something for a player, and tells them if it is refused. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    toast(error instanceof Refusal ? error.message : t("ui.went-wrong"));
    if (!(error instanceof Refusal)) throw error;
  }
}

export function Toast() {
  if (!shown.value) return null;
  const { text, undo, verb } = shown.value;
  const undoOnce = () => {
    clearToast();
    if (undo) attempt(undo);
  };
  return (
    <div class="toast" role="alert">
      <p>{text}</p>
      {undo && (
        <button type="button" onClick={undoOnce}>
          {verb ?? t("ui.undo")}
        </button>
      )}
    </div>
  );
}
