// A solved puzzle: its stars, and the best way, drawn and walked.

import "./play.css";
import "./result.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/words";
import { inputCutASceneShort, momentIsPlaying } from "../../../moments/moments";
import { playSound } from "../../../moments/sound";
import type { Puzzle, PuzzleResult } from "../../../net/protocol";
import { Button } from "../../../ui/controls/button";
import { Board } from "../board/board";
import { paintOf } from "../board/paint";
import { pieceOn } from "./boards/big-board";
import { Stars } from "./stars";
import { legInWords } from "./words";

const STEP_MS = 330;

export const resultInWords = ({ swaps, par, hints }: PuzzleResult): string =>
  t("puzzle.result", { swaps, par, hints });

interface SolvedProps {
  puzzle: Puzzle;
  result: PuzzleResult;
  /** What to do next. */
  children?: ComponentChildren;
}

export function SolvedPuzzle({ puzzle, result, children }: SolvedProps) {
  const legs = result.best_way;
  const steps = legs.flatMap(({ board, squares }, leg) => squares.map((square) => ({ board, square, leg })));
  const [step, setStep] = useState<number | null>(null);
  useEffect(() => {
    if (step === null) return;
    playSound(steps[step].leg === steps[step - 1]?.leg ? "hop" : "turn");
    const timer = setTimeout(() => setStep(step + 1 < steps.length ? step + 1 : null), STEP_MS);
    return () => clearTimeout(timer);
  }, [step]);
  const { board, square, leg } = steps[step ?? steps.length - 1];
  const walking = step !== null;
  return (
    <div
      class={`puzzle solved ${momentIsPlaying() ? "" : "uncovered"}`}
      onClickCapture={(tap) => inputCutASceneShort() && tap.stopPropagation()}
    >
      <div class="puzzle-score">
        <Stars stars={result.stars} />
        <h2>{t(result.swaps === result.par ? "puzzle.in-par" : "puzzle.over-par")}</h2>
        <p>{resultInWords(result)}</p>
      </div>
      <div class="puzzle-board">
        <Board
          board={puzzle.boards[board]}
          index={board}
          rows={puzzle.rows}
          labels
          lit={walking ? square : undefined}
          route={{ legs: walking ? legs.slice(0, leg) : legs, boards: puzzle.boards }}
          pieces={walking ? [pieceOn(puzzle, square)] : []}
          pieceSize={11.5}
        />
      </div>
      <div class="puzzle-way">
        <h3>{t("puzzle.best-way")}</h3>
        <ol class="bare-list">
          {legs.map((each, index) => (
            <li key={index} class="painted" style={paintOf(puzzle.boards[each.board], each.board)}>
              <b>{index + 1}</b> {legInWords(puzzle, each)}
            </li>
          ))}
        </ol>
        <Button
          look="quiet"
          icon={walking ? "pause" : "play"}
          label={t("puzzle.watch")}
          pressed={walking}
          onPress={() => setStep(walking ? null : 0)}
        />
      </div>
      <div class="puzzle-tools">{children}</div>
    </div>
  );
}
