// What the host of a party of Enigma can set: in the lobby, and during the game.

import { t } from "../../../i18n/words";
import type { LobbyView } from "../../../net/protocol";
import type { Table } from "../../../pages/table/table";
import { Button } from "../../../ui/controls/button";
import { including } from "../../../ui/controls/choices";
import { Fold, Select, Toggle } from "../../../ui/controls/fields";
import { confirmFirst } from "../../../ui/dialog";
import { OtherBoards, Rows } from "../lobby/length";
import { BotSkill, Options as LengthAndRiddles } from "../lobby/options";
import { SeatLevels } from "../lobby/riddles";
import { changer, settingsOf } from "../lobby/settings";
import type { PartyTable } from "./table";

const ROUNDS = [5, 10, 15, 20, 30, 50];

/** A class has to fit a period, so its rounds are in sight. */
export const Options = (props: { table: Table; lobby: LobbyView }) => (
  <>
    <LengthAndRiddles {...props} />
    {props.table.view.classroom && <Rounds {...props} />}
  </>
);

function Rounds({ table, lobby }: { table: Table; lobby: LobbyView }) {
  const { rounds, play_on } = settingsOf(table, lobby).options;

  return (
    <>
      <Toggle
        label={t("enigma.party.play-on")}
        value={play_on}
        onChange={changer(table, (play_on: boolean) => ({ play_on }))}
      />
      {!play_on && (
        <Select
          label={t("enigma.party.rounds")}
          value={rounds}
          choices={including(rounds, ROUNDS)}
          onChange={changer(table, (rounds: number) => ({ rounds }))}
        />
      )}
    </>
  );
}

export function MoreOptions({ table, lobby }: { table: Table; lobby: LobbyView }) {
  const settings = settingsOf(table, lobby);
  const { hide_wrong } = settings.options;
  return (
    <>
      <Toggle
        label={t("enigma.party.hide-wrong")}
        value={hide_wrong}
        onChange={changer(table, (hide_wrong: boolean) => ({ hide_wrong }))}
      />
      {!table.view.classroom && <Rounds table={table} lobby={lobby} />}
      <BotSkill {...settings} />
      <Rows {...settings} />
      {table.view.hosting && <OtherBoards {...settings} />}
      <Fold title={t("enigma.party.own-levels")}>
        <p class="note">{t("enigma.party.own-levels.how")}</p>
        <SeatLevels {...settings} />
      </Fold>
    </>
  );
}

export function Settings({ table }: { table: Table }) {
  const { hosting, play } = table.view;
  if (!hosting || !play || play.outcome) return null;
  return (
    <>
      <HideWrong table={table as PartyTable} />
      <CallTime table={table as PartyTable} />
    </>
  );
}

export const HideWrong = ({ table }: { table: PartyTable }) => (
  <Toggle
    label={t("enigma.party.hide-wrong")}
    value={table.play.hides_wrong}
    onChange={(hidden) => table.ask({ type: "direct", verb: hidden ? "hide-wrong" : "show-wrong" })}
  />
);

/** It names no step, since the next may begin while the host thinks it over. */
export function CallTime({ table }: { table: PartyTable }) {
  if (!table.view.hosting) return null;
  const verb = t("enigma.party.call-time");
  const call = () => table.ask({ type: "direct", verb: "call-time" });
  return (
    <Button
      look="quiet"
      icon="flag"
      onPress={() => confirmFirst(verb, t("enigma.party.call-time.warning"), call)}
    >
      {verb}
    </Button>
  );
}
