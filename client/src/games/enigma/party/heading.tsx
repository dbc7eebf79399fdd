// A step's title and the line that teaches it.

import type { ComponentChildren } from "preact";
import { t } from "../../../i18n/words";
import type { PartyTable, Step } from "./table";
import { roundInWords } from "./words";

/** As the whole room is told them. */
export function headingOf(table: PartyTable, step: Step): string[] {
  const view = table.play;
  if (step === "riddle") return [roundInWords(view), t("enigma.party.all.riddle")];
  if (step !== "reveal") return [t(`enigma.party.all.${step}.title`), t(`enigma.party.all.${step}`)];
  const right = view.reveal?.quickest ?? [];
  const [first] = right;
  return [
    t("enigma.party.all.reveal.title", { right: right.length, of: view.pieces.length }),
    t("enigma.party.all.reveal", { right: right.length, name: first === undefined ? "" : table.name(first) }),
  ];
}

export const Heading = ({
  title,
  line,
  children,
}: {
  title: string;
  line: string;
  children?: ComponentChildren;
}) => (
  <div class="headline">
    {children}
    <div>
      <h2>{title}</h2>
      <p>{line}</p>
    </div>
  </div>
);
