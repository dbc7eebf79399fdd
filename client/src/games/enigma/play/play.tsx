// Enigma on a player's or a watcher's screen.

import "./play.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/words";
import { Stage } from "../../../pages/table/play/stage";
import { Button } from "../../../ui/controls/button";
import { boardName } from "../board/paint";
import { BOTTOM_DOOR } from "../board/squares";
import { RaceButton } from "../race/race-button";
import { RiddleCard } from "../riddle/card/card";
import { useCover } from "../riddle/card/cover";
import { RiddleDock } from "../riddle/dock";
import { useRoomForKeyboard } from "../riddle/keyboard";
import { riddleInWords } from "../riddle/words";
import type { EnigmaTable } from "../table";
import { BigBoard } from "./big-board";
import { guide } from "./guide";
import { useHint } from "./hint";
import { OtherBoards } from "./other-boards";
import { questions } from "./questions";
import { TurnDock } from "./turn";
import { useViewpoint } from "./viewpoint";

export function Play({ table }: { table: EnigmaTable }) {
  const { boards, pieces, riddle, stage } = table.play;
  const place = useViewpoint(table.play);
  const own = pieces[place];
  const hint = useHint(table);
  const cover = useCover(table);
  useRoomForKeyboard(!!riddle);

  // A board that was tapped for a closer look. It gives way when this seat's board or choice changes.
  const [peeked, peek] = useState<number | null>(null);
  useLayoutEffect(() => peek(null), [place, own.board, table.view.prompts[place], !riddle]);

  const board = (
    <div class={`enigma-main ${own.goal === BOTTOM_DOOR ? "downward" : ""}`}>
      {riddle && peeked === null ? (
        <RiddleCard table={table} riddle={riddle} cover={cover} />
      ) : (
        <BigBoard table={table} place={place} index={peeked ?? own.board} route={hint.shown?.route} />
      )}
      {peeked !== null && table.offers("swap").length === 0 && (
        <Button class="peeking" icon="undo" onPress={() => peek(null)}>
          {riddle
            ? t("enigma.play.back-to-riddle")
            : t("enigma.play.back-to", { board: boardName(boards, own.board) })}
        </Button>
      )}
    </div>
  );
  const strip = (
    <div class="enigma-strip">
      <OtherBoards table={table} place={place} withOwn={!!riddle} peeked={peeked} onPeek={peek} />
      <RaceButton table={table} />
    </div>
  );
  return (
    <Stage
      table={table}
      class={`enigma ${riddle ? "riddling" : ""} ${riddle?.choices.length ? "has-choices" : ""}`}
      board={board}
      strip={strip}
      guide={guide(table.play)}
      questions={questions(table, table.play.seat ?? table.play.turn, riddleInWords(table))}
    >
      {riddle ? (
        <RiddleDock table={table} riddle={riddle} cover={cover} onTyping={() => peek(null)} />
      ) : (
        <TurnDock key={`${table.play.turn} ${stage}`} table={table} peeked={peeked} hint={hint} />
      )}
    </Stage>
  );
}
