// Speaking to a screen reader.

const LINES_KEPT = 20;

/** Has a screen reader say something, once. It is in the page's language unless it has another. */
export function announce(text: string, lang?: string | null): void {
  const log = document.getElementById("announcements") as HTMLElement;
  log.append(Object.assign(document.createElement("p"), { textContent: text }, lang ? { lang } : {}));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}
