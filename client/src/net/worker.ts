// Installing the service worker, which a browser allows only over HTTPS or on the same machine.

import { LANGUAGE } from "../i18n/languages";

/** Its offline page is in this page's language. A TV may be a second window in another, so it has no say. */
export function installWorker(): void {
  if (new URLSearchParams(location.search).has("tv")) return;
  // A private window or an untrusted certificate may refuse it, and play needs none.
  navigator.serviceWorker?.register(`service-worker.js?lang=${LANGUAGE}`).catch(() => null);
}
