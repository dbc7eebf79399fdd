// The lobby on a TV: a code that can be read from the back of the room, and the creatures as they arrive.

import { t } from "../../i18n/words";
import { useShareable } from "../table/invite/addresses";
import { invitationTo, QrCode } from "../table/invite/invite";
import { NetworkButtons } from "../table/invite/network-buttons";
import { GamePoster } from "../table/lobby/poster";
import { Seats } from "../table/seats/seats";
import type { Table } from "../table/table";

export function TvLobby({ table }: { table: Table }) {
  const { code, seats, access } = table.view;
  const { link, reachable } = useShareable("./");
  const address = link.replace(/^http:\/\/|\/$/g, "").replace("https://", "");
  return (
    <main class="tv-lobby" tabIndex={-1}>
      <section class="panel tv-invite" aria-label={t("invite.title")}>
        <QrCode page={invitationTo(table)} />
        <p class={`table-code ${code.length > 6 ? "long" : ""}`}>{code}</p>
        {access.admission === "locked" ? (
          <p class="warning">{t("access.is-locked")}</p>
        ) : reachable ? (
          <p>{t("tv.how-to-join", { address })}</p>
        ) : (
          <p class="warning">{t("invite.only-here")}</p>
        )}
        <NetworkButtons />
      </section>
      <div class="tv-gathering">
        <GamePoster game={table.game} />
        <Seats table={table} />
        <p class="centred">
          {table.view.pairs.length > 0
            ? t("class.in-pairs")
            : seats.length > 0
              ? t("lobby.waiting", table.whoHosts)
              : t("tv.nobody-yet")}
        </p>
      </div>
    </main>
  );
}
