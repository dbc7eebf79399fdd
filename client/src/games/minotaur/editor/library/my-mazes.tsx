// The mazes that this browser's player keeps on the server.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../../../i18n/words";
import { api } from "../../../../net/api";
import type { KeptMaze } from "../../../../net/protocol";
import { Button } from "../../../../ui/controls/button";
import { Entry } from "../../../../ui/controls/fields";
import { closeAllDialogs } from "../../../../ui/dialog";
import { PrintKept } from "../../../../ui/printing";
import { toast } from "../../../../ui/toast";
import { MazePicture } from "../../sheet/maze-picture";
import type { Editor, Keeper } from "../editor";

const LONGEST_NAME = 60;

export function MyMazes({ editor, keeper }: { editor: Editor; keeper?: Keeper }) {
  const [mazes, setMazes] = useState<KeptMaze[] | null>(null);
  const [trouble, setTrouble] = useState("");
  const list = () => api<KeptMaze[]>("minotaur/kept").then(setMazes, (error) => setTrouble(error.message));
  useEffect(() => void list(), []);

  const keep = async ({ glint, ...maze }: Omit<KeptMaze, "key">) => {
    setMazes(await api<KeptMaze[]>("minotaur/kept", { ...maze, house_rules: { glint } }));
    return true;
  };
  const remove = async ({ key, ...maze }: KeptMaze) => {
    await api("minotaur/forget", { key });
    setMazes((known) => known?.filter((each) => each.key !== key) ?? null);
    toast(t("editor.kept.removed", { name: maze.name }), () => keep(maze));
  };
  const open = (maze: KeptMaze) => {
    editor.load(maze);
    closeAllDialogs();
  };
  const shown = mazes?.filter(
    (maze) => !keeper || (maze.keeper ? maze.keeper === keeper.name : keeper.ownsDevice),
  );
  return (
    <>
      <Entry
        label={t("editor.kept.name")}
        verb={t("editor.kept.keep")}
        input={{ maxLength: LONGEST_NAME }}
        onSubmit={(name) =>
          keep({ name, plan: editor.draft.plan, keeper: keeper?.name ?? "", glint: !!editor.rules.glint })
        }
      />
      {keeper && <p class="note">{t("editor.kept.only-yours", { name: keeper.name })}</p>}
      {!shown && <p class="note">{trouble || t("editor.kept.loading")}</p>}
      {!shown && trouble && <Button onPress={list}>{t("editor.kept.again")}</Button>}
      {shown?.length === 0 && <p class="note">{t("editor.kept.none")}</p>}
      <ul class="kept-mazes bare-list">
        {shown?.map((maze) => (
          <li key={maze.key}>
            <Button look="quiet" class="kept-maze" onPress={() => open(maze)}>
              <span class="kept-picture">
                <MazePicture plan={maze.plan} />
              </span>
              <b class="one-line" dir="auto">
                {maze.name}
              </b>
              <span class="note">
                {t(maze.glint ? "editor.kept.size-with-glint" : "editor.kept.size", {
                  width: maze.plan.width,
                  height: maze.plan.height,
                })}
              </span>
            </Button>
            <PrintKept kind="maze" kept={maze} />
            <Button
              look="quiet"
              icon="trash"
              label={t("editor.kept.remove", { name: maze.name })}
              onPress={() => remove(maze)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
