// The service worker, which a browser allows only over HTTPS or on the same machine.

import { LANGUAGE } from "../i18n/languages";
import { api } from "./api";
import { store, stored } from "./storage";

export const registerWorker = () => navigator.serviceWorker.register(`service-worker.js?lang=${LANGUAGE}`);

/** Its offline page and notices take this page's language, unless this is a TV's window. */
export async function installWorker(): Promise<void> {
  if (new URLSearchParams(location.search).has("tv")) return;
  try {
    await registerWorker();
    if (stored("notices-language", LANGUAGE) === LANGUAGE) return;
    await api(`notices/language?lang=${LANGUAGE}`, {});
    store("notices-language", LANGUAGE);
  } catch {
    // Play needs no worker, and the next page tries again.
  }
}
