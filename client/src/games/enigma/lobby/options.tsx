// Enigma's options in the lobby.

import "./options.css";
import { percent } from "../../../i18n/formats";
import { t } from "../../../i18n/words";
import type { LobbyView } from "../../../net/protocol";
import type { Table } from "../../../pages/table/table";
import { including } from "../../../ui/controls/choices";
import { Select, Toggle } from "../../../ui/controls/fields";
import { BoardPicker } from "./board-picker";
import { KeptSets } from "./kept-sets";
import { Length, OtherBoards, Rows } from "./length";
import { Riddles, SeatLevels } from "./riddles";
import { changer, type Settings, settingsOf } from "./settings";

const SKILLS = [0.2, 0.4, 0.6, 0.8, 1];

export function Options({ table, lobby }: { table: Table; lobby: LobbyView }) {
  const settings = settingsOf(table, lobby);
  return (
    <>
      <Length {...settings} />
      {table.view.hosting && <KeptSets {...settings} />}
      {!table.party && <BoardPicker {...settings} />}
      <Riddles {...settings} />
      {table.lineup.some((seat) => seat.bot || seat.program) && <p class="note">{howBotsSolve(settings)}</p>}
    </>
  );
}

export function MoreOptions({ table, lobby }: { table: Table; lobby: LobbyView }) {
  const settings = settingsOf(table, lobby);
  const { hints } = settings.options;
  return (
    <>
      <BotSkill {...settings} />
      <SeatLevels {...settings} />
      <Toggle
        label={t("enigma.lobby.hints")}
        value={hints}
        onChange={changer(table, (hints: boolean) => ({ hints }))}
      />
      <Rows {...settings} />
      {table.view.hosting && <OtherBoards {...settings} />}
    </>
  );
}

export function BotSkill({ table, options: { skill } }: Settings) {
  return (
    <Select
      label={t("enigma.lobby.skill")}
      value={skill}
      choices={[[null, t("enigma.lobby.by-level")], ...including(skill, SKILLS, percent)]}
      onChange={changer(table, (skill: number | null) => ({ skill }))}
    />
  );
}

function howBotsSolve({ options: { skill }, preview }: Settings): string {
  const { easy, medium, hard } = preview.solves;
  return skill === null
    ? t("enigma.lobby.bots-by-level", { easy, medium, hard })
    : t("enigma.lobby.bots-alike", { skill });
}
