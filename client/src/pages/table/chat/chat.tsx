// Short text messages. A new one shows in the top bar, where it covers nothing of the game.

import "./chat.css";
import { useEffect } from "preact/hooks";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import type { ChatLine } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { Entry } from "../../../ui/controls/fields";
import { openDialog } from "../../../ui/dialog";
import { type Table, useTable } from "../table";
import { fresh, lines, markRead, senderOf, unread } from "./lines";

const LONGEST_TEXT = 120;

/** What has been typed outlasts the dialog, which closes when a game begins. */
let typed = "";

const mayWrite = ({ yours, view }: Table) => yours.length > 0 || view.access.real_host;

export const openChat = () => openDialog(t("chat.title"), Chat);

/** Offered when there is something to read, or somebody to write to. */
export function ChatButton({ table }: { table: Table }) {
  const { chat, seats, access } = table.view;
  const company = !access.real_host || seats.some((seat) => !seat.yours && !seat.free);
  if (!chat || !(lines.value.length > 0 || (mayWrite(table) && company))) return null;
  const count = unread(table);
  return (
    <Button
      look="quiet"
      icon="chat"
      class={`chat-button ${count ? "unread" : ""}`}
      label={count ? t("chat.unread", { count }) : t("chat.title")}
      onPress={openChat}
    />
  );
}

/** A screen reader has heard it already, and the keyboard has the button. */
export function FreshLine() {
  const line = lines.value.find(({ number }) => number === fresh.value);
  if (!line) return null;
  return (
    <div key={line.number} class="chat-line chat-fresh" aria-hidden="true" onClick={openChat}>
      <Said line={line} />
    </div>
  );
}

const Said = ({ line }: { line: ChatLine }) => (
  <>
    {line.creature && <Creature name={line.creature} />}
    <span>
      <b dir="auto">{senderOf(line)}</b> <bdi>{line.text}</bdi>
    </span>
  </>
);

function Chat() {
  const table = useTable();
  useEffect(() => markRead(table), [lines.value]);
  if (!table.view.chat) return <p class="note">{t("chat.off")}</p>;
  const send = async (text: string) => {
    const sent = await table.connection.send({ type: "say", text });
    if (sent) typed = "";
    return sent;
  };
  return (
    <>
      {mayWrite(table) && (
        <div onInput={({ target }) => (typed = (target as HTMLInputElement).value)}>
          <Entry
            label={t("chat.write")}
            verb={t("chat.send")}
            unlabelled
            initial={typed}
            input={{ maxLength: LONGEST_TEXT, autofocus: !unread(table) }}
            onSubmit={send}
          />
        </div>
      )}
      <ol class="bare-list">
        {[...lines.value].reverse().map((line) => (
          <li key={line.number} class="chat-line">
            <Said line={line} />
          </li>
        ))}
      </ol>
      <p class="note">{t("chat.who-reads")}</p>
    </>
  );
}
