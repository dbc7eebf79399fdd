// Your kept mazes.

import { Icon } from "../../art/art";
import { MazePicture } from "../../games/minotaur/sheet/maze-picture";
import { t } from "../../i18n/words";
import { api } from "../../net/api";
import { goToTable, playerName } from "../../net/new-table";
import type { KeptMaze } from "../../net/protocol";
import { useFetched } from "../../net/use-fetched";
import { Button, LinkButton } from "../../ui/controls/button";
import { openDialog } from "../../ui/dialog";
import { PrintKept } from "../../ui/printing";
import { toast } from "../../ui/toast";
import { PublishForm } from "../editor/publish-form";
import { Shelf, Thing } from "./shelf";

export function Mazes() {
  const list = useFetched<KeptMaze[]>("minotaur/kept");
  const start = (
    <LinkButton icon="plus" href="editor?new">
      {t("make.new-maze")}
    </LinkButton>
  );
  return (
    <Shelf title={t("make.mazes")} start={start} empty={t("make.no-mazes")} list={list}>
      {(maze) => <Maze key={maze.key} maze={maze} reload={list.reload} />}
    </Shelf>
  );
}

/** A maze that has a keeper is that person's secret on a shared device, so it is not pictured. */
function Maze({
  maze: { key, name, plan, glint, keeper },
  reload,
}: {
  maze: KeptMaze;
  reload: () => unknown;
}) {
  const draft = { plan, house_rules: { glint } };
  const size = t(glint ? "editor.kept.size-with-glint" : "editor.kept.size", {
    width: plan.width,
    height: plan.height,
  });
  const remove = async () => {
    await api("minotaur/forget", { key });
    toast(t("editor.kept.removed", { name }), () =>
      api("minotaur/kept", { ...draft, name, keeper }).then(reload),
    );
    await reload();
  };
  return (
    <Thing
      picture={keeper ? <Icon name="lock" /> : <MazePicture plan={plan} />}
      name={name || size}
      detail={keeper ? t("make.kept-by", { size, keeper }) : size}
    >
      <LinkButton look="quiet" href={`editor?maze=${key}`}>
        {t("make.open")}
      </LinkButton>
      <Button look="quiet" onPress={() => goToTable(api("minotaur/try", { ...draft, name: playerName() }))}>
        {t("make.play")}
      </Button>
      <Button
        look="quiet"
        onPress={() =>
          openDialog(t("editor.publish.title"), () => <PublishForm draft={() => draft} title={name} />)
        }
      >
        {t("editor.publish.verb")}
      </Button>
      <PrintKept kind="maze" kept={{ key, name }} />
      <Button look="quiet" icon="trash" label={t("editor.kept.remove", { name })} onPress={remove} />
    </Thing>
  );
}
