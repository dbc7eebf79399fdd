// The page's language, which the server chose, and the others that Clew speaks.

const root = globalThis.document?.documentElement;

export const LANGUAGE = root?.lang ?? "en";
export const RIGHT_TO_LEFT = root?.dir === "rtl";

let names: Record<string, string> = {};

export function setLanguages(namesByCode: Record<string, string>): void {
  names = namesByCode;
}

export const languages = (): string[] => Object.keys(names);

/** What a language calls itself. */
export const languageName = (code: string): string => names[code] ?? code;

/** Loads this page again in another language, which the server then remembers. */
export function switchLanguage(code: string): void {
  const address = new URL(location.href);
  address.searchParams.set("lang", code);
  location.replace(address);
}

/** Takes the language out of the address, so that a friend who is sent it gets their own. A TV keeps it. */
export function tidyAddress(): void {
  const address = new URL(location.href);
  if (!address.searchParams.has("lang") || address.searchParams.has("tv")) return;
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}
