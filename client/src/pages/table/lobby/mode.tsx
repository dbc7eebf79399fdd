// Choosing between a game's classic rules and a party, and starting it.

import { t, worded } from "../../../i18n/words";
import type { LobbyView } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { Segments } from "../../../ui/controls/fields";
import { ToPairs } from "../class/moving";
import type { Table } from "../table";

/** So many people are offered a party first. */
const CROWD = 4;
const CLASSIC_MODES = { enigma: "classic", minotaur: "race" };

/** A party needs a device for each person. */
function suitsAParty({ view, yours }: Table): boolean {
  return view.seats.filter((seat) => !seat.free).length >= CROWD && yours.length < 2;
}

const modeOptions = (table: Table, party: boolean) => ({
  options: { mode: party ? "party" : CLASSIC_MODES[table.game] },
});

export function ModeChoice({ table }: { table: Table }) {
  if (table.view.classroom && (table.party || table.view.pair_of)) return null; // Its classic games are in pairs.
  const order = suitsAParty(table) ? [true, false] : [false, true];
  return (
    <div>
      <Segments
        label={t("lobby.mode")}
        unlabelled
        value={table.party}
        choices={order.map((party) => [party, party ? t("lobby.party") : t("lobby.classic")])}
        onChange={table.setter((party: boolean) => modeOptions(table, party))}
      />
      <p class="note centred mode-note">{t("lobby.modes-explained", { game: table.game })}</p>
    </div>
  );
}

export function StartBar({ table, lobby }: { table: Table; lobby: LobbyView }) {
  const start = () => table.ask({ type: "start" });
  const startParty = async () =>
    (await table.ask({ type: "configure", ...modeOptions(table, true) })) && start();
  const offersParty = !table.party && suitsAParty(table);
  if (table.view.pairs.length > 0) {
    return (
      <div class="start-bar">
        <ToPairs table={table} />
      </div>
    );
  }
  if (!table.view.hosting) {
    return (
      <div class="start-bar">
        <p>{t("lobby.waiting", table.whoHosts)}</p>
      </div>
    );
  }
  return (
    <div class="start-bar">
      {offersParty ? (
        <p class="note">{t("lobby.modes-explained", { game: table.game })}</p>
      ) : (
        lobby.obstacle_message && <p class="note">{worded(lobby.obstacle_message)}</p>
      )}
      <div class="start-buttons">
        {offersParty && (
          <Button look="primary" next onPress={startParty}>
            {t("lobby.start-party")}
          </Button>
        )}
        <Button
          look={offersParty ? "plain" : "primary"}
          next={!offersParty}
          disabled={!!lobby.obstacle}
          onPress={start}
        >
          {offersParty ? t("lobby.start-classic") : t("lobby.start")}
        </Button>
      </div>
    </div>
  );
}
