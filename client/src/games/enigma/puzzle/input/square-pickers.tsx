// Lists of squares, for someone who cannot point at the board or use the arrow keys.

import { t } from "../../../../i18n/words";
import { Select } from "../../../../ui/controls/fields";
import { allSquares } from "../../board/squares";
import type { Attempt } from "../attempt";
import { crossingsAt } from "../words";

export function SquarePickers({ attempt }: { attempt: Attempt }) {
  const { puzzle, position, board } = attempt;

  return (
    <div class="puzzle-pickers unseen-until-focus">
      <Select
        label={t("puzzle.slide-to")}
        value={position.square}
        choices={attempt.track.map((square) => [square, crossingsAt(puzzle, board, square)])}
        onChange={(square) => attempt.slideTo(square)}
      />
      <Select
        label={t("puzzle.look-at")}
        value={attempt.lookingAt.value ?? position.square}
        choices={allSquares(puzzle.rows).map((square) => [square, square])}
        onChange={(square) => attempt.lookAt(square)}
      />
    </div>
  );
}
