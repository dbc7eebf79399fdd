// Plays one puzzle, wherever it came from. It fills a box that has a height. The page draws `Moments`.

import "./play.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n/words";
import type { PuzzleResult } from "../../../net/protocol";
import { announce } from "../../../ui/announce";
import { Button, useOnceAtATime } from "../../../ui/controls/button";
import { boardName } from "../board/paint";
import { OUT } from "../board/squares";
import { playWayOut } from "../moments/way-out";
import { Attempt, type PuzzleSource } from "./attempt";
import { BigBoard, pieceOn } from "./boards/big-board";
import { OtherBoards } from "./boards/other-boards";
import { usePuzzleKeys } from "./input/keys";
import { SquarePickers } from "./input/square-pickers";
import { resultInWords } from "./result";
import { MOST_STARS, Stars } from "./stars";
import { advice, hintInWords, taughtSwap } from "./words";

interface PuzzlePlayProps extends PuzzleSource {
  /** The server has counted a solution, and the door's moment has begun. `SolvedPuzzle` can show it. */
  onSolved(result: PuzzleResult): void;
}

export function PuzzlePlay({ onSolved, ...source }: PuzzlePlayProps) {
  const attempt = useMemo(() => new Attempt(source), [source.id]);
  const { puzzle, position, isOut } = attempt;
  const [run, busy] = useOnceAtATime();
  const [refused, setRefused] = useState(false);
  const askHint = () => attempt.isOut || run(() => attempt.askHint());
  const [runHandIn] = useOnceAtATime();
  const goOut = async () => {
    const { board, position } = attempt;
    setRefused(false);
    const result = await attempt.handIn().catch((refusal) => {
      setRefused(true);
      throw refusal;
    });
    const piece = pieceOn(puzzle, OUT);
    playWayOut({
      board: puzzle.boards[board],
      index: board,
      rows: puzzle.rows,
      pieces: [piece],
      winner: { ...piece, from: position.square },
      title: t("enigma.moment.out", { you: true, name: "" }),
    });
    announce(resultInWords(result));
    announce(t("puzzle.stars", { stars: result.stars }));
    onSolved(result);
  };
  usePuzzleKeys(attempt, askHint);
  useEffect(() => {
    if (isOut) runHandIn(goOut);
  }, [isOut]);

  const pastPar = position.swaps.length >= puzzle.par + Number(isOut);
  const marked = isOut ? undefined : (attempt.hint?.swap ?? taughtSwap(puzzle, position));
  return (
    <div class="puzzle">
      <p class="puzzle-status">
        <b>{t("puzzle.swaps", { swaps: position.swaps.length })}</b>
        <span>{t("puzzle.par", { par: puzzle.par })}</span>
        <Stars stars={Math.max(0, MOST_STARS - attempt.hints - Number(pastPar))} />
      </p>
      <BigBoard attempt={attempt} marked={marked?.square} />
      <SquarePickers attempt={attempt} />
      <p class={`puzzle-advice ${marked ? "pointed" : ""}`}>{caption(attempt)}</p>
      <OtherBoards attempt={attempt} marked={marked?.square === position.square ? marked.board : undefined} />
      <div class="puzzle-tools" aria-busy={busy}>
        <Button icon="undo" repeats disabled={!attempt.canUndo} onPress={() => attempt.undo()}>
          {t("ui.undo")}
        </Button>
        <Button icon="first" onPress={() => attempt.restart()}>
          {t("puzzle.restart")}
        </Button>
        {isOut && refused ? (
          <Button look="primary" onPress={() => runHandIn(goOut)}>
            {t("puzzle.go-out")}
          </Button>
        ) : (
          <Button icon="hint" label={t("puzzle.hint-costs")} disabled={isOut} onPress={askHint}>
            {t("puzzle.hint-button")}
          </Button>
        )}
      </div>
    </div>
  );
}

function caption({ puzzle, position, isOut, hint, lookingAt, peekingAt }: Attempt): string {
  if (isOut) return t("puzzle.no-hint-needed");
  if (peekingAt.value !== null)
    return t("puzzle.peeking", { board: boardName(puzzle.boards, peekingAt.value) });
  if (lookingAt.value !== null) return t("puzzle.advice.looking", { square: lookingAt.value });
  return hint ? hintInWords(puzzle, hint) : advice(puzzle, position);
}
