// What a screen is asked or told about seats: applications, who is missing, and ways in for a watcher.

import "./notices.css";
import type { ComponentChildren } from "preact";
import { t } from "../../../i18n/words";
import type { ApplicationView, SeatView } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { openDialog } from "../../../ui/dialog";
import { type Table, useTable } from "../table";
import { GettingASeat } from "./getting-a-seat";
import { NudgeButtons, needsNudge } from "./recovery";

/** In a game there is room for one, the most pressing. The lobby shows them all. */
export function Notices({ table }: { table: Table }) {
  const { access, lobby, play, came_from } = table.view;
  const live = play && !play.outcome && !came_from;
  const notices = [
    ...access.to_answer.map((application) => toAnswer(table, application)),
    access.own && ownApplication(table, access.own),
    ...(live ? table.lineup.map((seat) => absence(table, seat)) : []),
    play && !came_from && watching(table),
    needsNudge(table) && (
      <Notice key="nudge" text={t("device.nudge")}>
        <NudgeButtons table={table} />
      </Notice>
    ),
  ].filter(Boolean);
  return <>{lobby ? notices : notices.slice(0, 1)}</>;
}

const Notice = ({ text, children }: { text: string; children?: ComponentChildren }) => (
  <div class="notice" role="status">
    <p>{text}</p>
    {children}
  </div>
);

const nameOn = (table: Table, { seat }: ApplicationView) =>
  table.view.seats.find(({ id }) => id === seat)?.name ?? "";

/** Short enough to say aloud, so that whoever answers can tell two claims apart. */
const numberOf = ({ id }: ApplicationView) => Math.abs(id) % 1000;

function toAnswer(table: Table, application: ApplicationView) {
  const { id, kind, name } = application;
  const answer = (granted: boolean) => () => table.ask({ type: "grant", application: id, granted });
  const text =
    kind === "claim"
      ? t("access.claimed", { name: nameOn(table, application), number: numberOf(application) })
      : t("access.wants-in", { name });
  return (
    <Notice key={`answer ${id}`} text={text}>
      <Button look="primary" onPress={answer(true)}>
        {kind === "claim" ? t("access.hand-over") : t("access.let-in")}
      </Button>
      <Button look="quiet" onPress={answer(false)}>
        {t("access.refuse")}
      </Button>
    </Notice>
  );
}

function ownApplication(table: Table, application: ApplicationView) {
  const { kind, state } = application;
  if (state === "granted") return null;
  const claim = { name: nameOn(table, application), number: numberOf(application) };
  const waiting = kind === "claim" ? t("access.you-claimed", claim) : t("access.you-wait");
  return (
    <Notice key="own" text={state === "waiting" ? waiting : t(`access.was-${state}`)}>
      <Button look="quiet" onPress={() => table.ask({ type: "withdraw" })}>
        {state === "waiting" ? t("access.withdraw") : t("ui.ok")}
      </Button>
    </Notice>
  );
}

function absence(table: Table, { id, name, yours, bot, away, awaited }: SeatView) {
  if (yours && bot) {
    return (
      <Notice key={id} text={t("seats.bot-plays-for-you")}>
        <Button onPress={() => table.ask({ type: "resume", seat: id })}>{t("seats.resume")}</Button>
      </Notice>
    );
  }
  if (
    table.party ||
    !away ||
    !awaited ||
    bot ||
    !(table.view.hosting || table.lineup.some((seat) => seat.yours))
  )
    return null;
  return (
    <Notice key={id} text={t("seats.away-and-awaited", { name })}>
      {table.view.hosting && (
        <Button look="quiet" onPress={() => table.ask({ type: "bot", seat: id, level: "medium" })}>
          {t("seats.stand-in")}
        </Button>
      )}
    </Notice>
  );
}

function watching(table: Table) {
  if (table.view.hosting || table.lineup.some((seat) => seat.yours)) return null;
  if (table.view.step && table.yours.length > 0) return <Notice key="late" text={t("party.joining-soon")} />;
  return (
    <Notice key="watching" text={table.yours.length > 0 ? t("access.seated-for-next") : t("access.watching")}>
      <Button
        look="primary"
        onPress={() => openDialog(t("access.join-in"), () => <GettingASeat table={useTable()} />)}
      >
        {t("access.join-in")}
      </Button>
    </Notice>
  );
}
