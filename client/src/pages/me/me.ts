// What the server knows of this browser's player, and where the page leads back to.

import { signal } from "@preact/signals";
import { t } from "../../i18n/words";
import { api } from "../../net/api";

export interface Device {
  id: string;
  browser: string;
  system: string;
  seen: number;
  this: boolean;
}

export interface Me {
  devices: Device[];
  /** When the latest recovery link was made. */
  recovery: number | null;
  /** Whether the code that this device showed last can still be used. */
  code_waiting: boolean;
}

export const me = signal<Me | null>(null);

export async function refresh(): Promise<Me> {
  me.value = await api<Me>("me");
  return me.value;
}

export const nameOf = ({ browser, system }: Device): string =>
  browser && system ? t("me.device", { browser, system }) : browser || system || t("me.unknown-device");

const query = new URLSearchParams(location.search);
const code = query.get("table") ?? "";

/** The table from which the player came, if they did. */
export const TABLE = /^[A-Z]+$/.test(code) ? `${code}?key=${encodeURIComponent(query.get("key") ?? "")}` : "";
/** They came to save a recovery link. */
export const CAME_TO_SAVE = query.has("save");
