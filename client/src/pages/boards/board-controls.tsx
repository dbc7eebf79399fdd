// Choosing a board of the set, the tools for drawing on it, and its name and colour.

import { useRef } from "preact/hooks";
import { Icon } from "../../art/art";
import { boardColour, boardName } from "../../games/enigma/board/paint";
import { COLUMNS, tracksOf } from "../../games/enigma/board/squares";
import { t } from "../../i18n/words";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/controls/button";
import { Segments } from "../../ui/controls/fields";
import { UndoRedo } from "../../ui/drafts/undo-redo";
import { MarkedBoard } from "./drawing/marked-board";
import { TOOLS } from "./drawing/strokes";
import { MOST_BOARDS, type SetEditor } from "./set-editor";

const LONGEST_BOARD_NAME = 30;

interface Props {
  editor: SetEditor;
}

export function BoardTabs({ editor }: Props) {
  const { boards, rows } = editor.set;
  const choose = (index: number) => {
    editor.index = index;
  };
  return (
    <div class="board-tabs" role="group" aria-label={t("boards.editor.boards")}>
      {boards.map((board, index) => (
        <button key={index} type="button" aria-pressed={index === editor.index} onClick={() => choose(index)}>
          <MarkedBoard board={board} index={index} rows={rows} findings={editor.checker.findings} />
          <bdi class="tab-name">{boardName(boards, index)}</bdi>
        </button>
      ))}
      {boards.length < MOST_BOARDS && (
        <button
          type="button"
          class="add-board"
          aria-label={t("boards.editor.add")}
          onClick={() => editor.addBoard()}
        >
          <Icon name="plus" />
        </button>
      )}
    </div>
  );
}

export function DrawingTools({ editor }: Props) {
  const { draft } = editor;
  return (
    <div class="track-tools">
      <Segments
        unlabelled
        label={t("editor.tools")}
        value={editor.tool}
        choices={TOOLS.map((tool) => [tool, t("boards.editor.tool", { tool })])}
        onChange={(tool) => {
          editor.tool = tool;
        }}
      />
      <UndoRedo draft={draft} />
    </div>
  );
}

export function FillButtons({ editor }: Props) {
  const { boards, rows } = editor.set;
  const unfinished = boards.flatMap((board, index) =>
    tracksOf(board).flat().length < rows * COLUMNS ? [index] : [],
  );
  const fill = async (indexes: number[]) => {
    await editor.fill(indexes);
    announce(t("boards.editor.filled"));
  };
  return (
    <div class="row even">
      <Button look="quiet" disabled={!unfinished.includes(editor.index)} onPress={() => fill([editor.index])}>
        {t("boards.editor.fill-one")}
      </Button>
      <Button look="quiet" disabled={unfinished.length === 0} onPress={() => fill(unfinished)}>
        {t("boards.editor.fill-all")}
      </Button>
    </div>
  );
}

export function BoardDetails({ editor }: Props) {
  const { board, index, set } = editor;
  const typing = useTyping((name, goesOn) => editor.changeBoard({ name }, goesOn));
  const colouring = useTyping((colour, goesOn) => editor.changeBoard({ colour }, goesOn));
  return (
    <section class="panel stack">
      <div class="board-details">
        <label>
          {t("boards.editor.board-name")}
          <input type="text" dir="auto" maxLength={LONGEST_BOARD_NAME} value={board.name ?? ""} {...typing} />
        </label>
        <label>
          {t("boards.editor.colour")}
          <input type="color" value={boardColour(board, index)} {...colouring} />
        </label>
      </div>
      <div class="row even">
        <Button
          look="quiet"
          icon="eraser"
          disabled={board.tracks.length === 0}
          onPress={() => editor.setTracks([])}
        >
          {t("boards.editor.clear")}
        </Button>
        <Button
          look="quiet"
          icon="trash"
          disabled={set.boards.length === 1}
          onPress={() => editor.removeBoard()}
        >
          {t("boards.editor.remove")}
        </Button>
      </div>
    </section>
  );
}

/** A field's handlers. All that is typed until the field is left `goesOn` from the first change. */
export function useTyping(change: (text: string, goesOn: boolean) => void) {
  const begun = useRef(false);
  return {
    onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
      change(currentTarget.value, begun.current);
      begun.current = true;
    },
    onBlur() {
      begun.current = false;
    },
  };
}
