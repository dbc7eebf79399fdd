// The set of boards in the lobby, on which players put their creatures to pick one.

import "./board-picker.css";
import { useMemo, useState } from "preact/hooks";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import { Select } from "../../../ui/controls/fields";
import { Board } from "../board/board";
import { boardName } from "../board/paint";
import type { Settings } from "./settings";

const MOST_ALONE = 6;

export function BoardPicker({ table, options, preview: { set, picked } }: Settings) {
  const [pickerId, setPickerId] = useState(-1);
  const yours = table.lineup.filter((seat) => seat.yours);
  const picker = yours.find(({ id }) => id === pickerId) ?? yours[0];
  const own = picked[table.lineup.indexOf(picker)];
  // Every view of a lobby brings the set anew.
  const pictures = useMemo(
    () => set.boards.map((board, index) => <Board key={index} board={board} index={index} rows={set.rows} />),
    [JSON.stringify(set)],
  );
  const pick = async (board: number) => {
    if (await table.ask({ type: "pick", seat: picker.id, picks: { board } }))
      setPickerId((yours[yours.indexOf(picker) + 1] ?? picker).id);
  };
  return (
    <fieldset class="option-group">
      <legend>{picker ? t("enigma.lobby.pick") : t("enigma.lobby.boards")}</legend>
      {yours.length > 1 && (
        <Select
          label={t("enigma.lobby.pick-for")}
          value={picker.id}
          choices={yours.map(({ id, name }) => [id, name])}
          onChange={setPickerId}
        />
      )}
      <div class="board-choices">
        {pictures.map((picture, index) => {
          const holders = table.lineup.filter((_, place) => picked[place] === index);
          const board = boardName(set.boards, index);
          const names = holders.map(({ name }) => name);
          return (
            <button
              key={index}
              type="button"
              class="board-choice"
              aria-label={names.length > 0 ? t("enigma.lobby.picked-by", { board, names }) : board}
              aria-pressed={index === own}
              disabled={!picker || (holders.length > 0 && index !== own)}
              onClick={() => pick(index)}
            >
              <span class="board-choice-picture">{picture}</span>
              <span class="board-choice-holders">
                {holders.map(({ id, creature }) => (
                  <Creature key={id} name={creature} />
                ))}
              </span>
              <b class="one-line">{board}</b>
            </button>
          );
        })}
      </div>
      {options.boards && <p class="note">{t("enigma.lobby.own-boards")}</p>}
      {table.lineup.length > MOST_ALONE && <p class="note">{t("enigma.lobby.pairs")}</p>}
    </fieldset>
  );
}
