// The editor for Enigma's boards, where a set is drawn, kept and taken to a table.

import "./boards-page.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/words";
import type { Refusal } from "../../net/api";
import { hostTable } from "../../net/new-table";
import { Button } from "../../ui/controls/button";
import { Frame, Narrow } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { listen } from "../../ui/input/listen";
import { toast } from "../../ui/toast";
import { BoardDetails, BoardTabs, DrawingTools, FillButtons, useTyping } from "./board-controls";
import { DrawingBoard, KeysHelp } from "./drawing/drawing-board";
import { isKept, keep, keptAs, openBegun, openEditor, openFromAddress } from "./library";
import { Advice, Readiness, Report } from "./report";
import type { SetEditor } from "./set-editor";
import { exportFile, LONGEST_NAME, openSetsDialog } from "./sets-dialog";

export function BoardsPage() {
  const [trouble, setTrouble] = useState("");
  const open = () => openFromAddress().catch((error: Refusal) => setTrouble(error.message));
  useTitle(t("screen.title", { yourTurn: false, game: t("boards.editor.title") }));
  useEffect(() => {
    open();
  }, []);
  const editor = openEditor.value;
  const sets = (
    <Button look="quiet" icon="menu" onPress={openSetsDialog}>
      {t("boards.editor.sets")}
    </Button>
  );
  return (
    <Frame tools={sets}>
      {editor ? (
        <Editing key={editor.key} editor={editor} />
      ) : (
        <Narrow>
          <p role="status">{trouble || t("boards.editor.opening")}</p>
          {trouble && <Button onPress={open}>{t("editor.kept.again")}</Button>}
          {trouble && <Button onPress={openBegun}>{t("boards.editor.new")}</Button>}
        </Narrow>
      )}
    </Frame>
  );
}

function Editing({ editor }: { editor: SetEditor }) {
  const { set, draft, checker } = editor;
  useEffect(() => checker.examine(set), [editor, set]);
  useEffect(() => listen(["storage"], draft.catchUp), [editor]);
  return (
    <main class="boards-page" tabIndex={-1}>
      <h2 class="unseen">{t("boards.editor.title")}</h2>
      <BoardTabs editor={editor} />
      <div class="boards-page-drawing">
        <DrawingBoard editor={editor} />
        <DrawingTools editor={editor} />
        <Advice editor={editor} />
      </div>
      <div class="boards-page-side stack">
        <FillButtons editor={editor} />
        <Readiness editor={editor} />
        <Keeping editor={editor} />
        <Report editor={editor} />
        <BoardDetails editor={editor} />
        <KeysHelp />
      </div>
    </main>
  );
}

function Keeping({ editor }: { editor: SetEditor }) {
  const { draft, checker, set } = editor;
  const naming = useTyping((name, goesOn) => draft.change((named) => ({ ...named, name }), goesOn));
  const kept = isKept(editor);
  const keepIt = async () => {
    await keep(editor);
    toast(t("boards.editor.kept-note", { ready: Boolean(keptAs(editor)?.players.length) }));
  };
  const play = async () => {
    if (!kept) await keep(editor);
    await hostTable("enigma", { type: "configure", options: { rows: set.rows, boards: set } });
  };
  return (
    <>
      <div class="set-name">
        <input
          type="text"
          dir="auto"
          maxLength={LONGEST_NAME}
          aria-label={t("boards.editor.set-name")}
          placeholder={t("boards.editor.set-name")}
          value={draft.value.name}
          {...naming}
        />
        <Button icon={kept ? "check" : undefined} onPress={keepIt}>
          {kept ? t("boards.editor.kept") : t("editor.kept.keep")}
        </Button>
      </div>
      <div class="row even">
        <Button look="primary" icon="play" disabled={!checker.findings?.players.length} onPress={play}>
          {t("boards.editor.play")}
        </Button>
        <Button icon="download" onPress={() => exportFile(draft.value)}>
          {t("editor.text.save")}
        </Button>
      </div>
    </>
  );
}
