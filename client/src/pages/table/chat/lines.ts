// The table's recent messages, and which of them are news to this screen.

import { signal } from "@preact/signals";
import { t } from "../../../i18n/words";
import { playSound } from "../../../moments/sound";
import type { ChatLine } from "../../../net/protocol";
import { store, stored } from "../../../net/storage";
import { announce } from "../../../ui/announce";
import { currentTable, type Table } from "../table";

const SHOWN_MS = 7000;

export const lines = signal<ChatLine[]>([]);
/** The number of the line that has just come, for as long as it shows by itself. */
export const fresh = signal(0);
/** The number of the last line that this browser has read, and the key of its table. */
const read = signal(stored<[number, string]>("chat-read", [0, ""]));
/** The number of the last line that this page was sent. Those that it opens with are not news. */
let heard: number | undefined;
let timer: ReturnType<typeof setTimeout>;

export const senderOf = ({ name }: ChatLine): string => name ?? t("chat.host");

const isOwn = ({ yours, view }: Table, { name, seat }: ChatLine) =>
  name === null ? view.access.real_host : yours.some(({ id }) => id === seat);

export function receiveLines(latest: ChatLine[]): void {
  const table = currentTable.peek(); // There may be none until its game's screens have loaded.
  lines.value = latest;
  for (const line of latest) {
    if (!table || heard === undefined || line.number <= heard) continue;
    announce(t("chat.said", { name: senderOf(line), text: line.text }));
    if (isOwn(table, line)) continue;
    playSound("hop");
    fresh.value = line.number;
    clearTimeout(timer);
    timer = setTimeout(() => (fresh.value = 0), SHOWN_MS);
  }
  heard = Math.max(heard ?? 0, ...latest.map(({ number }) => number));
}

export function unread(table: Table): number {
  const [last, key] = read.value;
  return lines.value.filter((line) => !isOwn(table, line) && (key !== table.view.key || line.number > last))
    .length;
}

export function markRead(table: Table): void {
  fresh.value = 0;
  read.value = [heard ?? 0, table.view.key];
  store("chat-read", read.value);
}
