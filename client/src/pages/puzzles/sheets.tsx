// Downloading sheets of new puzzles to print, with their solutions.

import { useState } from "preact/hooks";
import { LANGUAGE, languageName } from "../../i18n/languages";
import { t } from "../../i18n/words";
import { download } from "../../net/api";
import type { Rung } from "../../net/protocol";
import { Button } from "../../ui/button";
import { Segments, Select } from "../../ui/fields";
import { PRINTABLE, USUAL_PAPER } from "../home/kits";

const COUNTS = [3, 6, 9, 12];

export function Sheets({ rung }: { rung: Rung }) {
  const [level, setLevel] = useState(rung.level);
  const [count, setCount] = useState(COUNTS[0]);
  const [paper, setPaper] = useState(USUAL_PAPER);
  const [making, setMaking] = useState(false);
  const fetchSheets = () => {
    setMaking(true);
    const path = `kits/puzzles?level=${level}&count=${count}&paper=${paper}`;
    return download(path, `puzzles-${paper}.pdf`).finally(() => setMaking(false));
  };
  return (
    <>
      <p class="note">{t("puzzle.print-note")}</p>
      {!PRINTABLE.test(languageName(LANGUAGE)) && <p class="note">{t("kit.in-english")}</p>}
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
      <Segments
        label={t("kit.paper")}
        value={paper}
        choices={(["a4", "letter"] as const).map((each) => [each, t(`kit.${each}`)])}
        onChange={setPaper}
      />
      <Button look="primary" icon="download" onPress={fetchSheets}>
        {t(making ? "kit.making" : "kit.download")}
      </Button>
    </>
  );
}
