// Keeping the keyboard's place: focus goes to the next thing to do, which is marked `data-next`.

/** When the focused control has gone, or focus has been waiting on `main`, it goes to what is next. */
export function keepFocusOnThePage(root: HTMLElement): void {
  let used = false; // Until a key or a tap, a screen reader should begin at the top of the page.
  for (const kind of ["keydown", "pointerdown", "click"]) {
    addEventListener(
      kind,
      () => {
        used = true;
      },
      { capture: true, once: true },
    );
  }
  new MutationObserver(() => {
    const focused = document.activeElement;
    if (used && (!focused || focused === document.body || focused.tagName === "MAIN")) focusNext();
  }).observe(root, { childList: true, subtree: true, attributeFilter: ["data-next", "disabled", "open"] });
}

/** Moves focus to the next thing to do, unless someone is typing or has a dialog open. */
export function focusNext(): void {
  if (document.querySelector("dialog[open]") || isTyping(document.activeElement)) return;
  const next =
    document.querySelector<HTMLElement>("[data-next]:not(:disabled)") ?? document.querySelector("main");
  next?.focus({ preventScroll: true });
}

const isTyping = (element: EventTarget | null): boolean =>
  element instanceof Element && element.matches("input, textarea, select");

/** Whether a key is the page's to act on: no modifier is held, and no field or dialog has the keyboard. */
export const isShortcut = (key: KeyboardEvent): boolean =>
  !(
    key.altKey ||
    key.ctrlKey ||
    key.metaKey ||
    isTyping(key.target) ||
    document.querySelector("dialog[open]")
  );
