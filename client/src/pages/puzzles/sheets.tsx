// Downloading sheets of new puzzles to print, with their solutions.

import { useState } from "preact/hooks";
import { t } from "../../i18n/words";
import type { Rung } from "../../net/protocol";
import { Segments, Select } from "../../ui/controls/fields";
import { KitDownload } from "../../ui/printing";

const COUNTS = [3, 6, 9, 12];

export function Sheets({ rung }: { rung: Rung }) {
  const [level, setLevel] = useState(rung.level);
  const [count, setCount] = useState(COUNTS[0]);
  return (
    <>
      <p class="note">{t("puzzle.print-note")}</p>
      <Select
        label={t("kit.level")}
        unlabelled
        value={level}
        choices={rung.levels.map(({ number, minutes }) => [
          number,
          t("puzzle.level", { level: number, minutes }),
        ])}
        onChange={setLevel}
      />
      <Segments
        label={t("puzzle.print-count")}
        value={count}
        choices={COUNTS.map((each) => [each, `${each}`])}
        onChange={setCount}
      />
      <KitDownload game="puzzles" order={{ level, count }} />
    </>
  );
}
