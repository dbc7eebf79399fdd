// Other sets: a new one, a board file, or one that is kept.

import { useState } from "preact/hooks";
import { boardName } from "../../games/enigma/board/paint";
import { t } from "../../i18n/words";
import { api, Refusal, saveFile } from "../../net/api";
import type { BoardSet, KeptSet } from "../../net/protocol";
import { Button } from "../../ui/controls/button";
import { numbers } from "../../ui/controls/choices";
import { FilePicker, Select } from "../../ui/controls/fields";
import { closeAllDialogs, openDialog } from "../../ui/dialog";
import { PrintKept } from "../../ui/printing";
import { toast } from "../../ui/toast";
import { begin, keepSet, keptSets, openEditor, openKept, remove, STANDARD_ROWS } from "./library";
import { blankSet, FEWEST_BOARDS, MOST_BOARDS, type NamedSet } from "./set-editor";

export const LONGEST_NAME = 60;
const NOT_BOARDS = /^(json\.|boards\.unreadable)/;

export const openSetsDialog = () => openDialog(t("boards.editor.sets"), Sets);

function Sets() {
  const [rows, setRows] = useState(openEditor.value?.set.rows ?? STANDARD_ROWS);
  const [count, setCount] = useState(FEWEST_BOARDS);
  const fromClew = async () => {
    const set = await api<BoardSet>("enigma/boards/shipped", { rows });
    beginWith({ name: "", set: { ...set, boards: set.boards.slice(0, count) } });
  };
  return (
    <>
      <h3>{t("boards.editor.new")}</h3>
      <Select label={t("enigma.lobby.rows")} value={rows} choices={numbers(7, 19)} onChange={setRows} />
      <Select
        label={t("boards.editor.boards")}
        value={count}
        choices={numbers(FEWEST_BOARDS, MOST_BOARDS)}
        onChange={setCount}
      />
      <p class="note">{t("boards.editor.how-many")}</p>
      <div class="row even">
        <Button onPress={() => beginWith({ name: "", set: blankSet(rows, count) })}>
          {t("editor.clear")}
        </Button>
        <Button onPress={fromClew}>{t("boards.editor.from-clew")}</Button>
        <FilePicker label={t("enigma.lobby.board-file")} onPick={importFile} />
      </div>
      {keptSets.value.length > 0 && <h3>{t("enigma.lobby.kept-sets")}</h3>}
      {keptSets.value.map((kept) => (
        <Kept key={kept.key} kept={kept} />
      ))}
    </>
  );
}

function Kept({ kept }: { kept: KeptSet }) {
  const { name, set } = kept;
  const open = () => {
    openKept(kept);
    closeAllDialogs();
  };
  const removeIt = async () => {
    await remove(kept);
    toast(t("editor.kept.removed", { name }), () => keepSet(kept));
  };
  return (
    <div class="kept-set">
      <Button look="quiet" onPress={open}>
        <bdi class="one-line">{name}</bdi>
        <small>{t("boards.editor.size", { boards: set.boards.length, rows: set.rows })}</small>
      </Button>
      <PrintKept kind="boards" kept={kept} disabled={kept.players.length === 0} />
      <Button look="quiet" icon="trash" label={t("editor.kept.remove", { name })} onPress={removeIt} />
    </div>
  );
}

function beginWith(named: NamedSet): void {
  begin(named);
  closeAllDialogs();
}

async function importFile(file: File): Promise<void> {
  const { set, mended } = await api<{ set: BoardSet; mended: number[] }>("enigma/boards/draft", file).catch(
    (error: Refusal) => {
      throw NOT_BOARDS.test(error.code)
        ? new Refusal(t("boards.editor.not-boards", { name: file.name, cause: error.message }))
        : error;
    },
  );
  beginWith({ name: [...file.name.replace(/\.json$/i, "")].slice(0, LONGEST_NAME).join(""), set });
  if (mended.length > 0)
    toast(t("boards.editor.mended", { boards: mended.map((index) => boardName(set.boards, index)) }));
}

export function exportFile({ name, set }: NamedSet): void {
  saveFile(new Blob([`${JSON.stringify(set, null, 1)}\n`]), `${name.trim() || "boards"}.json`);
}
