// This device's subscription to notices, and why it may be unable to have one.

import { signal } from "@preact/signals";
import { LANGUAGE, t } from "../i18n/words";
import { api, Refusal } from "../net/api";
import type { NoticesView } from "../net/protocol";
import { store } from "../net/storage";
import { registerWorker } from "../net/worker";

export const notices = signal<NoticesView | null>(null);

export async function loadNotices(): Promise<void> {
  const { key, on } = await api<NoticesView>("notices");
  notices.value = { key, on: on && !obstacle(key) && Notification.permission === "granted" };
}

/** What stands in the way, if anything does. Only Safari on an iPhone or iPad has `standalone` and a touch screen. */
export function obstacle(key: string | null) {
  if (!key) return "no-extra";
  if (!isSecureContext) return "insecure";
  if ("PushManager" in window) return Notification.permission === "denied" ? "blocked" : null;
  return "standalone" in navigator && navigator.maxTouchPoints > 0 ? "ios" : "unsupported";
}

/** It must be called from a tap, or Safari does not ask. */
export async function turnOn(key: string): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") throw new Refusal(t("notice.blocked"));
  const subscription = await subscribe(key).catch(() => {
    throw new Refusal(t("notice.failed"));
  });
  notices.value = await api<NoticesView>(`notices/on?lang=${LANGUAGE}`, subscription.toJSON());
  store("notices-language", LANGUAGE);
}

export async function turnOff(): Promise<void> {
  notices.value = await api<NoticesView>("notices/off", {});
  store("notices-language", null);
}

/** An old subscription may have lapsed, or be for another key, so this always makes a new one. */
async function subscribe(key: string): Promise<PushSubscription> {
  await registerWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}
