// A table while its mazes are being drawn: the editor, its cover on a shared device, or the wait for others.

import "./table/designing.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Icon } from "../../../art/art";
import { Creature } from "../../../art/creature";
import { t } from "../../../i18n/words";
import type { Action, MinotaurPartyView, MinotaurView } from "../../../net/protocol";
import { Stage } from "../../../pages/table/play/stage";
import { currentTable, type Table } from "../../../pages/table/table";
import { Button } from "../../../ui/controls/button";
import { blank } from "./drawing/plans";
import { Editor } from "./editor";
import { EditorBoard, EditorDock, EditorStrip } from "./editor-parts";
import { Cover, useCover } from "./table/cover";
import { useServerDraft } from "./table/server-draft";
import { Waiting } from "./table/waiting";

export function Designing({ table }: { table: Table<MinotaurView> }) {
  const [action] = table.offers("design");
  if (!action) return <Waiting table={table} />;
  const explorer = 1 - action.seat;
  const badge = (
    <span class="explorer-badge">
      <Creature name={table.creature(explorer)} />
      {!table.play.drawing[explorer] && (
        <span role="img" aria-label={t("editor.other-is-ready", { name: table.name(explorer) })}>
          <Icon name="check" />
        </span>
      )}
    </span>
  );
  const heading = t("editor.draw-for", { name: table.name(explorer) });
  return <Drawing key={action.seat} table={table} action={action} heading={heading} badge={badge} />;
}

interface DrawingProps {
  table: Table<MinotaurView | MinotaurPartyView>;
  action: Action;
  /** These two say whom the maze is for. */
  heading: string;
  badge: ComponentChildren;
  guide?: string;
}

export function Drawing({ table, action, heading, badge, guide }: DrawingProps) {
  const { play, gameKey } = table;
  const designer = action.seat;
  const editor = useMemo(
    () =>
      new Editor({
        key: `${gameKey}:${designer}`,
        initial: play.taken_back ?? blank(play),
        rules: play.rules,
        // Within a heat's turn limit, only one runner in five gets through a medium maze.
        level: table.party ? "easy" : undefined,
      }),
    [],
  );
  const [covered, uncover] = useCover(table.shared);
  useServerDraft(table, action, editor.draft.plan);
  useEffect(
    () => () => {
      // Whether its designer or the clock handed it in, the draft has served.
      const now = currentTable.peek() as Table<MinotaurView>;
      if (now.gameKey !== gameKey || !now.play?.drawing[designer] || now.play.outcome) editor.draft.forget();
    },
    [],
  );
  if (covered) return <Cover table={table} designer={designer} onUncover={uncover} />;

  const firstToSit = Math.min(...table.yours.map((seat) => seat.id));
  const keeper = table.shared
    ? { name: table.name(designer), ownsDevice: table.lineup[designer].id === firstToSit }
    : undefined;
  const { legal } = editor.checker;
  return (
    <Stage
      table={table}
      class="editing"
      guide={guide}
      board={<EditorBoard editor={editor} />}
      strip={<EditorStrip editor={editor} keeper={keeper} />}
    >
      <EditorDock editor={editor} keeper={keeper} badge={badge} heading={heading}>
        <Button
          look="primary"
          disabled={!legal}
          next={legal}
          onPress={() => table.act({ ...action, value: editor.draft.plan })}
        >
          {t("editor.hand-in")}
        </Button>
      </EditorDock>
    </Stage>
  );
}
