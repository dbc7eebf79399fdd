// Speaking to a screen reader.

const LINES_KEPT = 20;

/** Has a screen reader say something, once. */
export function announce(text: string): void {
  const log = document.getElementById("announcements") as HTMLElement;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}
