// The one dialog. Opening another over it goes back to it when that one closes.

import "./dialog.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/words";
import { Button } from "./controls/button";
import { Toast } from "./toast";

interface Opened {
  title: string;
  /** A component, so it may use hooks and follows any signal that it reads. */
  Content: () => ComponentChildren;
  wide?: boolean;
}

const opened = signal<Opened[]>([]);

// The browser's Back closes a dialog, so one entry of its history stands for whichever are open.
// When they were closed in another way that entry is left over, and Back goes on past it.
addEventListener("popstate", ({ state }) => {
  if (state?.dialog || location.hash) return; // Going to a fragment fires this too.
  if (opened.peek().length === 0) return history.back();
  closeDialog();
  if (opened.peek().length > 0) history.pushState({ dialog: true }, "");
});

export function openDialog(title: string, Content: Opened["Content"], wide = false): void {
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  opened.value = [...opened.value, { title, Content, wide }];
}

export function closeDialog(): void {
  opened.value = opened.value.slice(0, -1);
}

export function closeAllDialogs(): void {
  opened.value = [];
}

/** Asks before something that cannot be undone. `verb` is the title and the button. */
export function confirmFirst(verb: string, warning: string, action: () => unknown): void {
  const goAhead = async () => {
    await action();
    closeAllDialogs();
  };
  openDialog(verb, () => (
    <>
      <p>{warning}</p>
      <div class="row even">
        <Button onPress={closeDialog}>{t("ui.cancel")}</Button>
        <Button look="primary" onPress={goAhead}>
          {verb}
        </Button>
      </div>
    </>
  ));
}

/** A modal dialog covers all else, so while one is open the toast is drawn inside it. */
export function DialogHost() {
  const dialogs = opened.value;
  return (
    <>
      {dialogs.map((dialog, index) => (
        <Dialog key={index} {...dialog} onTop={index === dialogs.length - 1} />
      ))}
      {dialogs.length === 0 && <Toast />}
    </>
  );
}

function Dialog({ title, Content, wide, onTop }: Opened & { onTop: boolean }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    element.current?.showModal();
    return () => queueMicrotask(() => opener?.isConnected && opener.focus());
  }, []);
  // It listens for "close", since a file picker's "cancel" bubbles up to here too.
  const onClose = () => onTop && closeDialog();
  return (
    <dialog
      ref={element}
      class={`dialog ${wide ? "wide" : ""} ${onTop ? "" : "under"}`}
      aria-label={title}
      onClose={onClose}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <Button look="quiet" icon="close" label={t("ui.close")} onPress={closeDialog} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it. */}
      <div class="dialog-body stack" tabIndex={0}>
        <Content />
      </div>
      {onTop && <Toast />}
    </dialog>
  );
}
