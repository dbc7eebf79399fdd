// How long a game is, and which set of boards it is played on.

import { useState } from "preact/hooks";
import { Icon } from "../../../art/art";
import { t } from "../../../i18n/words";
import { api, Refusal } from "../../../net/api";
import type { BoardSet } from "../../../net/protocol";
import { Button, LinkButton } from "../../../ui/controls/button";
import { numbers } from "../../../ui/controls/choices";
import { FilePicker, Segments, Select } from "../../../ui/controls/fields";
import { toast } from "../../../ui/toast";
import { configure, type Settings } from "./settings";

const LENGTHS = [
  [9, "short"],
  [13, "standard"],
  [17, "long"],
] as const;
const SECONDS_A_TURN = { person: 25, bot: 3 };
const SECONDS_A_PARTY_ROUND = 70;
const LONG_MINUTES = 25;
const NOT_BOARDS = /^(json\.|boards\.(unreadable|too-large)|request\.too-large)/;

/** Changes the set. Boards of the host's own that this replaces can be had back. */
export async function changeSet({ table, options }: Settings, rows: number, boards: BoardSet | null) {
  if (!(await configure(table, { rows, boards }))) return;
  const undo = () => configure(table, { rows: options.rows, boards: options.boards });
  if (options.boards) toast(t("enigma.lobby.boards-replaced"), undo);
  else if (boards) toast(t("enigma.lobby.boards-laid"));
}

const rowsField = (settings: Settings) => ({
  value: settings.options.rows,
  onChange: settings.table.view.hosting
    ? (rows: number) => rows === settings.options.rows || changeSet(settings, rows, null)
    : null,
});

export function Length(settings: Settings) {
  const { table, options, preview } = settings;
  const round = table.lineup.reduce((sum, seat) => sum + SECONDS_A_TURN[seat.bot ? "bot" : "person"], 0);
  const minutes = table.party
    ? Math.round((Math.min(preview.turns, options.rounds) * SECONDS_A_PARTY_ROUND) / 60)
    : Math.max(5, 5 * Math.round((preview.turns * round) / 300));
  return (
    <div class="option-group">
      <Segments
        label={t("enigma.lobby.length")}
        choices={LENGTHS.map(([rows, name]) => [rows, t(`enigma.lobby.length-${name}`)])}
        {...rowsField(settings)}
      />
      <p class="note estimate">
        <Icon name="clock" />
        {t("enigma.lobby.estimate", { rows: options.rows, minutes })}
      </p>
      {minutes >= LONG_MINUTES && options.rows > LENGTHS[0][0] && (
        <p class="note nudge">{t("enigma.lobby.go-short")}</p>
      )}
    </div>
  );
}

export const Rows = (settings: Settings) => (
  <Select label={t("enigma.lobby.rows")} choices={numbers(7, 19)} {...rowsField(settings)} />
);

/** Fresh boards, a board file, the editor, or Clew's own again. */
export function OtherBoards(settings: Settings) {
  const { rows, boards } = settings.options;
  const [cutting, setCutting] = useState(false);
  const lay = (set: BoardSet) => changeSet(settings, set.rows, set);
  const cut = async () => {
    setCutting(true);
    await lay(await api<BoardSet>("enigma/boards/new", { rows }).finally(() => setCutting(false)));
  };
  const read = (file: File) =>
    api<BoardSet>("enigma/boards/read", file).then(lay, (error: Refusal) => {
      throw NOT_BOARDS.test(error.code)
        ? new Refusal(t("enigma.lobby.not-boards", { name: file.name }))
        : error;
    });
  return (
    <div class="row even">
      <Button icon="maze" onPress={cut}>
        {cutting ? t("enigma.lobby.cutting") : t("enigma.lobby.fresh")}
      </Button>
      <FilePicker label={t("enigma.lobby.board-file")} onPick={read} />
      <LinkButton icon="pencil" href="boards" newTab>
        {t("enigma.lobby.draw-boards")}
      </LinkButton>
      {boards && (
        <Button look="quiet" onPress={() => changeSet(settings, rows, null)}>
          {t("enigma.lobby.usual")}
        </Button>
      )}
    </div>
  );
}
