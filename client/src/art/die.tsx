// A die, with six sides or four. Its size is the CSS variable `--die`.

import "./die.css";
import { t } from "../i18n/words";

/** The places of each face's pips, on a grid of three by three. */
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];

interface DieProps {
  sides: 4 | 6;
  /** 0 while it is still in the air. */
  face: number;
  /** It tumbles whenever this changes. */
  throwKey?: string | number;
}

export function Die({ sides, face, throwKey }: DieProps) {
  const label = face ? t("ui.die-shows", { face }) : t("ui.die-rolling");
  return (
    <svg
      key={throwKey}
      class={`die ${face ? "landing" : "rolling"}`}
      viewBox="0 0 60 64"
      role="img"
      aria-label={label}
    >
      {sides === 6 ? (
        <>
          <rect class="die-edge" x="3" y="8" width="54" height="54" rx="12" />
          <rect class="die-face" x="3" y="3" width="54" height="54" rx="12" />
          {Array.from(PIPS[face - 1] ?? "", Number).map((pip) => (
            <circle key={pip} cx={16 + 14 * (pip % 3)} cy={16 + 14 * Math.floor(pip / 3)} r="5.2" />
          ))}
        </>
      ) : (
        <>
          <path class="die-edge" d="M30 10 56 57H4z" />
          <path class="die-face" d="M30 6 56 53H4z" />
          <text x="30" y="48">
            {face || ""}
          </text>
        </>
      )}
    </svg>
  );
}
