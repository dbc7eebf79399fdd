// The day's puzzle. It can be played again, but the first way out is the score.

import { useState } from "preact/hooks";
import { PuzzlePlay } from "../../games/enigma/puzzle/play";
import { SolvedPuzzle } from "../../games/enigma/puzzle/result";
import { t } from "../../i18n/words";
import { Moments } from "../../moments/moments";
import type { DailyPuzzle, PuzzleResult } from "../../net/protocol";
import { useFetched } from "../../net/use-fetched";
import { Frame, Narrow } from "../../ui/frame";
import { askDaily } from "./days";
import { BackButton, CloseButton } from "./way-back";

export function DayPuzzle({ day }: { day: string }) {
  const { value: shown, refusal } = useFetched(`${day}/puzzle`, (path) => askDaily<DailyPuzzle>(path, {}));
  const [result, setResult] = useState<PuzzleResult | null>(null);

  return (
    <Frame title={t("daily.puzzle.name")} tools={<CloseButton day={day} />} fits>
      {shown ? (
        <main tabIndex={-1}>
          {result ? (
            <SolvedPuzzle puzzle={shown.puzzle} result={result}>
              <BackButton day={day} />
            </SolvedPuzzle>
          ) : (
            <PuzzlePlay
              {...shown}
              id={`daily-${day}`}
              askHint={(swaps) => askDaily(`${day}/puzzle/hint`, { swaps })}
              solve={(swaps) => askDaily(`${day}/puzzle/solution`, { swaps })}
              onSolved={setResult}
            />
          )}
          <Moments />
        </main>
      ) : (
        <Narrow>
          <p role="status">{refusal?.message ?? t("daily.loading")}</p>
        </Narrow>
      )}
    </Frame>
  );
}
