// The lobby: who is here, how to invite more, the game's options and the button that starts it.

import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import { screensSoFar } from "../../../games/games";
import { GAME_NAMES } from "../../../games/names";
import { t } from "../../../i18n/words";
import type { LobbyView } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { Fold, Segments } from "../../../ui/controls/fields";
import { ClassOptions } from "../class/options";
import { Invite, invitationTo, TvLink } from "../invite/invite";
import { GettingASeat } from "../seats/getting-a-seat";
import { Notices } from "../seats/notices";
import { AddSeats, isCrowded, Seats } from "../seats/seats";
import type { Table } from "../table";
import { ModeChoice, StartBar } from "./mode";
import { GamePoster } from "./poster";
import { BotPace, DoorOptions, TimeLimit, TurnClock, WhoGoesFirst } from "./table-options";

export function Lobby({ table, lobby }: { table: Table; lobby: LobbyView }) {
  const { hosting, code, access, classroom } = table.view;
  const [onlyHosting, setOnlyHosting] = useState(false);
  const inside =
    table.yours.length > 0 || (hosting && (onlyHosting || !!classroom || table.view.seats.length > 0));
  useEffect(() => setOnlyHosting((was) => was || inside), [inside]);
  if (!inside) return <Welcome table={table} onOnlyHost={hosting ? () => setOnlyHosting(true) : undefined} />;
  const { Options, MoreOptions } = screensSoFar(table);
  const invite = (
    <>
      <Invite page={invitationTo(table)} code={code} />
      <TvLink table={table} />
    </>
  );
  return (
    <main class="lobby" tabIndex={-1}>
      <div class="stack">
        <section class="panel stack">
          <h2>{t("lobby.players")}</h2>
          <Notices table={table} />
          <Seats table={table} />
          {table.yours.length > 0 && <p class="note centred">{t("lobby.pick-a-creature")}</p>}
          <AddSeats table={table} />
          {!hosting && <Fold title={t("invite.title")}>{invite}</Fold>}
        </section>
        {hosting && (
          <section class="panel stack">
            <h2>{t("invite.title")}</h2>
            {access.admission === "locked" && <p class="warning">{t("access.is-locked")}</p>}
            {invite}
          </section>
        )}
      </div>
      <div class="stack">
        <GamePoster game={table.game} />
        <ClassOptions table={table} lobby={lobby} />
        <section class="panel stack" aria-label={t("lobby.options")}>
          <Segments
            label={t("lobby.game")}
            unlabelled
            value={table.game}
            choices={GAME_NAMES.map((game) => [game, t(`games.${game}.name`)])}
            onChange={table.setter((game: string) => ({ game }))}
          />
          <ModeChoice table={table} />
          {Options && <Options table={table} lobby={lobby} />}
          <Fold title={t("lobby.more")}>
            {!table.party && <WhoGoesFirst table={table} lobby={lobby} />}
            <TurnClock table={table} lobby={lobby} />
            {!classroom && <TimeLimit table={table} lobby={lobby} />}
            <BotPace table={table} />
            {MoreOptions && <MoreOptions table={table} lobby={lobby} />}
            <DoorOptions table={table} />
          </Fold>
        </section>
      </div>
      <StartBar table={table} lobby={lobby} />
    </main>
  );
}

/** What someone with no seat sees. Drawing a crowd would hold up the name form on a slow phone. */
function Welcome({ table, onOnlyHost }: { table: Table; onOnlyHost?: () => void }) {
  return (
    <main class="narrow stack" tabIndex={-1}>
      <GamePoster game={table.game} />
      <section class="panel stack">
        <h2>{onOnlyHost ? t("lobby.who-is-hosting") : t("lobby.join")}</h2>
        <Notices table={table} />
        <GettingASeat table={table} />
        {onOnlyHost && (
          <Button look="quiet" onPress={onOnlyHost}>
            {t("seats.only-host")}
          </Button>
        )}
      </section>
      {!isCrowded(table) && <Seats table={table} />}
    </main>
  );
}
