// The boards that the player can swap to, or just look at.

import "./other-boards.css";
import { Icon } from "../../../../art/art";
import { t } from "../../../../i18n/words";
import { Button } from "../../../../ui/controls/button";
import { Board } from "../../board/board";
import { boardName, paintOf } from "../../board/paint";
import type { Attempt } from "../attempt";
import { otherBoards } from "../position";
import { reachOf } from "../words";

/** `marked` is the board to point out. */
export function OtherBoards({ attempt, marked }: { attempt: Attempt; marked?: number }) {
  const { puzzle, position, peekingAt } = attempt;
  return (
    <ul class="puzzle-others bare-list">
      {otherBoards(puzzle, attempt.board).map((index, slot) => {
        const [board, name] = [puzzle.boards[index], boardName(puzzle.boards, index)];
        const peek = () => {
          peekingAt.value = peekingAt.value === index ? null : index;
        };
        return (
          <li key={slot} class="painted" style={paintOf(board, index)}>
            <button
              type="button"
              class={`puzzle-swap ${index === marked ? "marked" : ""}`}
              aria-label={t("puzzle.swap-to", {
                board: name,
                reach: reachOf(puzzle, index, position.square),
              })}
              aria-keyshortcuts={`${index + 1}`}
              onClick={() => attempt.swapTo(index)}
            >
              <Board
                board={board}
                index={index}
                rows={puzzle.rows}
                lit={attempt.lookingAt.value ?? position.square}
                ghost="var(--gold)"
              />
              <span>
                <Icon name="swap" />
                <b class="one-line">{name}</b>
                <kbd>{index + 1}</kbd>
              </span>
            </button>
            <Button
              look="quiet"
              icon="eye"
              label={t("puzzle.peek", { board: name })}
              pressed={peekingAt.value === index}
              repeats
              onPress={peek}
            />
          </li>
        );
      })}
    </ul>
  );
}
