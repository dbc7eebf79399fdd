// The settings that a table has whatever its game.

import { t } from "../../../i18n/words";
import type { LobbyView } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { including } from "../../../ui/controls/choices";
import { Select, Toggle } from "../../../ui/controls/fields";
import type { Table } from "../table";

const CLOCK_SECONDS = [30, 60, 120, 300, 3600, 86_400, 3 * 86_400, 7 * 86_400, 14 * 86_400];
/** For a riddle in a party. Its other steps go in proportion. */
const STEP_SECONDS = [20, 30, 60, 90, 120];
const GAME_MINUTES = [5, 10, 15, 20, 30, 45];

export function WhoGoesFirst({ table, lobby }: { table: Table; lobby: LobbyView }) {
  const seats = table.lineup.map(({ id, name }) => [id, name] as const);
  return (
    <Select
      label={t("lobby.first")}
      value={seats.some(([id]) => id === lobby.first) ? lobby.first : null}
      choices={[[null, t("lobby.lots")], ...seats]}
      onChange={table.setter((first: number | null) => ({ first }))}
    />
  );
}

export function TurnClock({ table, lobby }: { table: Table; lobby: LobbyView }) {
  return (
    <Select
      label={table.party ? t("lobby.step-clock") : t("lobby.clock")}
      value={lobby.clock}
      choices={[
        [null, table.party ? t("lobby.usual-clock") : t("lobby.no-clock")],
        ...including(lobby.clock, table.party ? STEP_SECONDS : CLOCK_SECONDS, lengthOf),
      ]}
      onChange={table.setter((clock: number | null) => ({ clock }))}
    />
  );
}

export function TimeLimit({ table, lobby }: { table: Table; lobby: LobbyView }) {
  if (!table.party) return null;

  return (
    <Select
      label={t("lobby.time-limit")}
      value={lobby.minutes}
      choices={[
        [null, t("lobby.no-limit")],
        ...including(lobby.minutes, GAME_MINUTES, (minutes) => t("clock.minutes", { minutes })),
      ]}
      onChange={table.setter((minutes: number | null) => ({ minutes }))}
    />
  );
}

function lengthOf(seconds: number): string {
  if (seconds % 86_400 === 0) return t("clock.days", { days: seconds / 86_400 });
  if (seconds % 3600 === 0) return t("clock.hours", { hours: seconds / 3600 });
  return seconds % 60 === 0 ? t("clock.minutes", { minutes: seconds / 60 }) : t("clock.seconds", { seconds });
}

export const BotPace = ({ table }: { table: Table }) => (
  <Select
    label={table.party ? t("lobby.party-pace") : t("lobby.pace")}
    value={table.view.pace}
    choices={(["slow", "normal", "fast", "instant"] as const).map((pace) => [pace, t(`lobby.pace-${pace}`)])}
    onChange={
      table.view.hosting || (!table.party && !table.isPupil && table.lineup.some((seat) => seat.yours))
        ? (pace) => table.ask({ type: "configure", pace })
        : null
    }
  />
);

/** Who gets in and who is in charge. Only the host, and not a deputy, has a say. */
export function DoorOptions({ table }: { table: Table }) {
  const { admission, deputy, real_host, removed } = table.view.access;
  if (!real_host) return null;
  return (
    <>
      <Select
        label={t("access.admission")}
        value={admission}
        choices={(["open", "approve", "locked"] as const).map((each) => [
          each,
          t(`access.admission-${each}`),
        ])}
        onChange={(admission) => table.ask({ type: "configure", admission })}
      />
      {!table.view.classroom && (
        <Toggle
          label={t("access.deputy")}
          value={deputy}
          onChange={(deputy) => table.ask({ type: "configure", deputy })}
        />
      )}
      {!table.view.classroom && (
        <Toggle
          label={t("chat.allow")}
          value={table.view.chat}
          onChange={(chat) => table.ask({ type: "configure", chat })}
        />
      )}
      {removed.map(({ seat, name }) => (
        <Button key={seat} look="quiet" onPress={() => table.ask({ type: "readmit", seat })}>
          {t("access.readmit", { name })}
        </Button>
      ))}
    </>
  );
}
