// Your sets of boards for Enigma.

import { Board } from "../../games/enigma/board/board";
import { t } from "../../i18n/words";
import { api, saveFile } from "../../net/api";
import { hostTable } from "../../net/new-table";
import type { KeptSet } from "../../net/protocol";
import { useFetched } from "../../net/use-fetched";
import { Button, LinkButton } from "../../ui/controls/button";
import { PrintKept } from "../../ui/printing";
import { toast } from "../../ui/toast";
import { Shelf, Thing } from "./shelf";

export function Boards() {
  const list = useFetched<KeptSet[]>("enigma/boards/kept");
  const start = (
    <LinkButton icon="plus" href="boards">
      {t("make.new-boards")}
    </LinkButton>
  );
  return (
    <Shelf title={t("make.boards")} start={start} empty={t("make.no-boards")} list={list}>
      {(kept) => <BoardSet key={kept.key} kept={kept} reload={list.reload} />}
    </Shelf>
  );
}

function BoardSet({ kept: { key, name, set, players }, reload }: { kept: KeptSet; reload: () => unknown }) {
  const { rows, boards } = set;
  const ready = players.length > 0;
  const play = () => hostTable("enigma", { type: "configure", options: { rows, boards: set } });
  const save = () =>
    saveFile(
      new Blob([JSON.stringify(set, null, 1)], { type: "application/json" }),
      `${name || "boards"}.json`,
    );
  const remove = async () => {
    await api("enigma/boards/forget", { key });
    toast(t("editor.kept.removed", { name }), () =>
      api("enigma/boards/kept", { key, name, set }).then(reload),
    );
    await reload();
  };
  return (
    <Thing
      picture={boards[0] && <Board board={boards[0]} rows={rows} />}
      name={name || t("make.boards")}
      detail={t("make.set", { ready, boards: boards.length, rows })}
    >
      <LinkButton look="quiet" href={`boards?key=${key}`}>
        {t("make.open")}
      </LinkButton>
      <Button look="quiet" disabled={!ready} onPress={play}>
        {t("make.play")}
      </Button>
      <Button look="quiet" onPress={save}>
        {t("make.save-file")}
      </Button>
      <PrintKept kind="boards" kept={{ key, name }} disabled={!ready} />
      <Button look="quiet" icon="trash" label={t("editor.kept.remove", { name })} onPress={remove} />
    </Thing>
  );
}
