// How to play Enigma, at this table.

import { t } from "../../i18n/words";
import type { EnigmaOptions, EnigmaView } from "../../net/protocol";
import { isPerson } from "../../pages/table/players";
import type { Table } from "../../pages/table/table";

const MOST_WITHOUT_PAIRS = 6;

export function rules(table: Table): string[] {
  const { lobby, play } = table.view;
  const { rows, hints } = (lobby?.options ?? play) as unknown as EnigmaOptions | EnigmaView;
  const seats = lobby ? table.view.seats : table.lineup;
  const people = seats.filter(isPerson).length;
  return [
    t("enigma.rules.aim", { rows }),
    t("enigma.rules.turn"),
    t("enigma.rules.roll"),
    t("enigma.rules.swap"),
    seats.length <= 2 && t("enigma.rules.spare"),
    t("enigma.rules.clue"),
    t("enigma.rules.out"),
    seats.length > MOST_WITHOUT_PAIRS && t("enigma.rules.pairs"),
    people > 2 && t("enigma.rules.side"),
    people < seats.length && t("enigma.rules.bots"),
    hints && t("enigma.rules.hints"),
  ].flatMap((rule) => rule || []);
}
